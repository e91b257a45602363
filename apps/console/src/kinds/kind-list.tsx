import type { QueryKey, UseQueryOptions } from "@tanstack/react-query";
import { parseAsString } from "nuqs";
import { FleetBanner } from "@/health/fleet-banner.tsx";
import { qualifiedName, type Reference } from "@/routes.ts";
import type { Section } from "@/shell/sections.ts";
import type { Column } from "@/table/data-table.tsx";
import { IgnoredFilters } from "@/table/ignored-filters.tsx";
import { TablePanel, type VisiblePage } from "@/table/paged-table.tsx";
import { useFilters } from "@/table/use-filters.ts";
import { useList } from "@/table/use-list.ts";
import { Empty } from "@/ui/empty.tsx";
import { Page } from "@/ui/layout.tsx";
import { Prose } from "@/ui/prose.tsx";

const filterParsers = { tailnet: parseAsString };

interface KindListProps<Row, Data, Failure, Key extends QueryKey> {
  section: Section;
  description: string;
  optionsFor: (input: {
    tailnet?: string;
    limit: number;
    offset: number;
  }) => UseQueryOptions<Data, Failure, Data, Key>;
  columns: Column<Row>[];
  /** How to make the first one. */
  firstStep: string;
}

/** The list page of a kind whose only filter is the tailnet picker. */
export function KindList<
  Row extends Omit<Reference, "kind">,
  Data extends VisiblePage<Row>,
  Failure,
  Key extends QueryKey,
>({
  section: { label, icon, scoped },
  description,
  optionsFor,
  columns,
  firstStep,
}: KindListProps<Row, Data, Failure, Key>) {
  const { input, clear } = useFilters(filterParsers);
  const list = useList((range) => optionsFor({ ...input, ...range }));
  return (
    <Page title={label} description={description}>
      <FleetBanner />
      <IgnoredFilters parsers={scoped ? filterParsers : {}} />
      <TablePanel
        what={label}
        list={list}
        columns={columns}
        idOf={qualifiedName}
        onClearFilters={scoped ? clear : undefined}
        empty={
          <Empty icon={icon} title={`No ${label} yet`}>
            <Prose text={firstStep} />
          </Empty>
        }
      />
    </Page>
  );
}
