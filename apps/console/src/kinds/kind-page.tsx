import type { Health } from "@taildeck/reconcile/health/health";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Loaded } from "@/api/loaded.tsx";
import { BrakeNotice } from "@/brakes/brake-notice.tsx";
import { readyCount } from "@/health/counts.tsx";
import { Verdict } from "@/health/verdict.tsx";
import { qualifiedName, type Reference } from "@/routes.ts";
import type { Section } from "@/shell/sections.ts";
import { Card, Facts, Page, TagList } from "@/ui/layout.tsx";
import { NameLink } from "@/ui/links.tsx";
import { Ago } from "@/ui/time.tsx";

interface KindPageProps<Detail> extends Reference {
  section: Section;
  query: UseQueryResult<Detail, unknown>;
  badge?: ReactNode;
  actions?: ReactNode;
  children: (detail: Detail) => ReactNode;
}

/** An object's page: its verdict, what holds it back, then what is particular to its kind. */
export function KindPage<Detail extends { health: Omit<Health, "since"> }>({
  section,
  query,
  badge,
  actions,
  children,
  ...reference
}: KindPageProps<Detail>) {
  return (
    <Page title={qualifiedName(reference)} parent={section} badge={badge} actions={actions}>
      <Loaded query={query} what={`this ${reference.kind}`}>
        {(detail) => (
          <>
            <Verdict health={detail.health} />
            <BrakeNotice {...reference} />
            {children(detail)}
          </>
        )}
      </Loaded>
    </Page>
  );
}

interface DetailsProps {
  replicas: { ready: number; desired: number };
  tailnet: string;
  /** Absent for a kind that takes no class. */
  proxyClass?: string | null;
  proxy?: string | null;
  tags: string[];
  createdAt: string;
}

/** What there is to say of any object that runs devices on a tailnet. */
export function DetailsCard({ replicas, tailnet, proxyClass, proxy, tags, createdAt }: DetailsProps) {
  return (
    <Card title="Details">
      <Facts
        facts={{
          Replicas: readyCount(replicas),
          Tailnet: <NameLink to="tailnet" name={tailnet} />,
          ProxyClass: proxyClass !== undefined && <NameLink to="proxyClass" name={proxyClass} />,
          Proxy: proxy !== undefined && <NameLink to="proxy" name={proxy} />,
          Tags: tags.length > 0 && <TagList texts={tags} />,
          Created: <Ago at={createdAt} />,
        }}
      />
    </Card>
  );
}
