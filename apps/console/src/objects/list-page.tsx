import type { QueryKey, UseQueryOptions } from "@tanstack/react-query";
import { parseAsString } from "nuqs";
import { ObserverBanner } from "@/health/notices.tsx";
import { qualifiedName, type Reference } from "@/kinds/routes.ts";
import { sectionOf } from "@/kinds/sections.ts";
import type { ShownKind } from "@/kinds/table.ts";
import type { Column } from "@/table/data-table.tsx";
import { IgnoredFilters } from "@/table/filters.tsx";
import { PagedTable, type VisiblePage } from "@/table/paged-table.tsx";
import { type ListInput, useList } from "@/table/use-list.ts";
import { Empty } from "@/ui/empty.tsx";
import { Page } from "@/ui/layout.tsx";

const filterParsers = { tailnet: parseAsString };

interface ListPageProps<Row, Data, Failure, Key extends QueryKey> {
  kind: ShownKind;
  description: string;
  optionsFor: (input: ListInput<typeof filterParsers>) => UseQueryOptions<Data, Failure, Data, Key>;
  columns: Column<Row>[];
  /** While the list is empty, this tells the user how to create the first object. */
  firstStep: string;
}

/** Lists a kind whose only filter is the tailnet picker. */
export function ObjectListPage<
  Row extends Omit<Reference, "kind">,
  Data extends VisiblePage<Row>,
  Failure,
  Key extends QueryKey,
>({ kind, description, optionsFor, columns, firstStep }: ListPageProps<Row, Data, Failure, Key>) {
  const { label, icon, isPerTailnet } = sectionOf(kind);
  const parsers: Record<string, typeof parseAsString> = isPerTailnet ? filterParsers : {};
  const list = useList(parsers, (input) => optionsFor(input));
  return (
    <Page title={label} description={description}>
      <ObserverBanner />
      <IgnoredFilters parsers={parsers} />
      <PagedTable
        what={label}
        list={list}
        columns={columns}
        idOf={qualifiedName}
        empty={<Empty icon={icon} title={`No ${label} yet`} text={firstStep} />}
      />
    </Page>
  );
}
