import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Loaded } from "@/api/loaded.tsx";
import { BrakeNotice } from "@/brakes/brake-notice.tsx";
import { readyCount } from "@/health/counts.tsx";
import { type ShownHealth, Verdict } from "@/health/verdict.tsx";
import { NameLink } from "@/kinds/links.tsx";
import { qualifiedName, type Reference } from "@/kinds/routes.ts";
import { sectionOf } from "@/kinds/sections.ts";
import type { ShownKind } from "@/kinds/table.ts";
import { Card, Facts, Page, TagList } from "@/ui/layout.tsx";
import { Ago } from "@/ui/time.tsx";

interface ObjectPageProps<Detail> extends Reference {
  kind: ShownKind;
  query: UseQueryResult<Detail, unknown>;
  badge?: ReactNode;
  actions?: ReactNode;
  /** This is shown inside the verdict, below its message. */
  verdictNote?: ReactNode;
  children: (detail: Detail) => ReactNode;
}

/** An object's page: its verdict, what holds it back, then what is particular to its kind. */
export function ObjectPage<Detail extends { health: ShownHealth }>(props: ObjectPageProps<Detail>) {
  const { query, badge, actions, verdictNote, children, ...reference } = props;
  return (
    <Page title={qualifiedName(reference)} parent={sectionOf(reference.kind)} badge={badge} actions={actions}>
      <Loaded query={query} what={`this ${reference.kind}`}>
        {(detail) => (
          <>
            <Verdict health={detail.health}>{verdictNote}</Verdict>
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
          Tailnet: <NameLink kind="Tailnet" name={tailnet} />,
          ProxyClass: proxyClass !== undefined && <NameLink kind="ProxyClass" name={proxyClass} />,
          Proxy: proxy !== undefined && <NameLink kind="Proxy" name={proxy} />,
          Tags: tags.length > 0 && <TagList texts={tags} />,
          Created: <Ago at={createdAt} />,
        }}
      />
    </Card>
  );
}
