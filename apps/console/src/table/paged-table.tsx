import type { Page } from "@taildeck/api/paging";
import type { UseQueryResult } from "@tanstack/react-query";
import { ArrowDownUp, ChevronLeft, ChevronRight, SearchX } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { parseAsInteger, useQueryState } from "nuqs";
import { type ReactNode, useState } from "react";
import { Loaded } from "@/api/loaded.tsx";
import { Button, IconButton } from "@/ui/button.tsx";
import { Empty } from "@/ui/empty.tsx";
import { type Column, DataTable, type Sorting } from "./data-table.tsx";
import { holdRows, isInOrder } from "./steady-rows.ts";

const pageSize = 50;

/** The page in the URL, and the input that asks the API for it. */
export function usePaging(key = "page") {
  const [asked, setPage] = useQueryState(
    key,
    parseAsInteger.withDefault(1).withOptions({ history: "push", scroll: true }),
  );
  const page = Math.max(asked, 1);
  return { page, setPage, input: { limit: pageSize, offset: (page - 1) * pageSize } };
}

interface PagedTableProps<Item> {
  /** The plural of what it lists. */
  what: string;
  query: UseQueryResult<Page<Item>, unknown>;
  paging: ReturnType<typeof usePaging>;
  columns: Column<Item>[];
  idOf: (item: Item) => string;
  sorting?: Sorting;
  /** For when there is nothing to list, even unfiltered. */
  empty: ReactNode;
  /** Given while a filter is on. */
  onClearFilters?: () => void;
  /** For a log, whose new entries belong on top. */
  flowing?: boolean;
}

export function PagedTable<Item>(props: PagedTableProps<Item>) {
  const { what, query, paging, empty, onClearFilters } = props;
  return (
    <Loaded query={query} what={what}>
      {(page) => {
        if (page.items.length > 0) return <Rows {...props} page={page} />;
        if (page.total > 0) {
          return (
            <Empty
              icon={SearchX}
              title="This page is past the end"
              action={<Button onClick={() => paging.setPage(1)}>Go to the first page</Button>}
            />
          );
        }
        if (!onClearFilters) return empty;
        return (
          <Empty
            icon={SearchX}
            title={`No ${what} match`}
            action={<Button onClick={onClearFilters}>Clear filters</Button>}
          />
        );
      }}
    </Loaded>
  );
}

function Rows<Item>({
  what,
  query,
  paging,
  columns,
  idOf,
  sorting,
  flowing,
  page,
}: PagedTableProps<Item> & { page: Page<Item> }) {
  const { items, total } = page;
  // Rows hold still for changes that come by themselves, not for a view that the user asked for.
  const view = useSearchParams().toString();
  const settled = query.isFetchedAfterMount && !query.isPlaceholderData;
  const [held, setHeld] = useState({ view, settled, items, rows: holdRows([], items, idOf) });
  if (held.items !== items || held.view !== view || held.settled !== settled) {
    const hold = !flowing && settled && held.settled && held.view === view;
    setHeld({ view, settled, items, rows: holdRows(hold ? held.rows : [], items, idOf) });
  }

  const { offset } = paging.input;
  return (
    <>
      <DataTable label={what} columns={columns} rows={held.rows} sorting={sorting} />
      <div className="flex h-11 items-center gap-2 border-t pr-2 pl-4 text-muted text-xs tabular-nums">
        <p className="mr-auto">
          {offset + 1}–{offset + items.length} of {total}
        </p>
        {total > pageSize && (
          <>
            <IconButton
              icon={ChevronLeft}
              label="Previous page"
              disabled={paging.page === 1}
              onClick={() => paging.setPage(paging.page - 1)}
            />
            <IconButton
              icon={ChevronRight}
              label="Next page"
              disabled={page.nextCursor === null}
              onClick={() => paging.setPage(paging.page + 1)}
            />
          </>
        )}
      </div>
      {!isInOrder(held.rows, held.items) && (
        <div className="pointer-events-none sticky bottom-4 z-10 flex h-0 items-end justify-center">
          <Button
            size="small"
            onClick={() => setHeld({ ...held, rows: holdRows([], items, idOf) })}
            className="pointer-events-auto mb-2 rounded-full px-3 shadow-float"
          >
            <ArrowDownUp />
            The order has changed. Sort again
          </Button>
        </div>
      )}
    </>
  );
}
