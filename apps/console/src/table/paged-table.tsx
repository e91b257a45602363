import type { Page } from "@taildeck/api/router";
import type { ListedKind } from "@taildeck/observer/views/common";
import { ArrowDownUp, ChevronLeft, ChevronRight, SearchX } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Loaded } from "@/api/loaded.tsx";
import { AllHidden, HiddenNote } from "@/kinds/hidden.tsx";
import { Button, IconButton } from "@/ui/button.tsx";
import { cn } from "@/ui/cn.ts";
import { Empty } from "@/ui/empty.tsx";
import { panel } from "@/ui/layout.tsx";
import { type Column, DataTable, type Sorting } from "./data-table.tsx";
import { isInOrder, keepRowOrder } from "./steady-rows.ts";
import { type PagedList, pageSize } from "./use-list.ts";

/** A list that roles can narrow says which kinds they hide. */
export type VisiblePage<Item> = Page<Item> & { hidden?: ListedKind[] };

export interface PagedTableProps<Item> {
  /** The plural of what it lists. */
  what: string;
  list: PagedList<VisiblePage<Item>>;
  columns: Column<Item>[];
  idOf: (item: Item) => string;
  sorting?: Sorting;
  /** For when there is nothing to list, even unfiltered. */
  empty: ReactNode;
  /** Given while a filter is on. */
  onClearFilters?: () => void;
  /** For a log, whose new entries belong on top. */
  isLog?: boolean;
  /** The controls of its filters. */
  children?: ReactNode;
}

/** A page's main table, in a panel of its own. */
export function TablePanel<Item>(props: PagedTableProps<Item>) {
  return (
    <div className={cn(panel, "overflow-clip")}>
      <PagedTable {...props} />
    </div>
  );
}

export function PagedTable<Item>(props: PagedTableProps<Item>) {
  const { what, list, children } = props;
  return (
    <>
      {children && <div className="flex flex-wrap items-center gap-2 border-b p-3">{children}</div>}
      <Loaded query={list.query} what={what}>
        {(page) =>
          page.items.length > 0 ? <Rows {...props} page={page} /> : <NoRows {...props} page={page} />
        }
      </Loaded>
    </>
  );
}

type LoadedProps<Item> = PagedTableProps<Item> & { page: VisiblePage<Item> };

function NoRows<Item>({ what, list, empty, onClearFilters, page }: LoadedProps<Item>) {
  if (page.total > 0) {
    return (
      <Empty
        icon={SearchX}
        title="This page is past the end"
        action={<Button onClick={() => list.setPage(1)}>Go to the first page</Button>}
      />
    );
  }
  const { hidden = [] } = page;
  const clear = onClearFilters && <Button onClick={onClearFilters}>Clear filters</Button>;
  if (!clear) return hidden.length > 0 ? <AllHidden hidden={hidden} /> : empty;
  return (
    <Empty icon={SearchX} title={`No ${what} match`} action={clear}>
      {hidden.length > 0 && <HiddenNote hidden={hidden} />}
    </Empty>
  );
}

function Rows<Item>({ what, list, columns, idOf, sorting, isLog, page }: LoadedProps<Item>) {
  const { items, total } = page;
  // Rows hold still for changes that come by themselves, not for a view that the user asked for.
  const view = useSearchParams().toString();
  const settled = list.query.isFetchedAfterMount && !list.query.isPlaceholderData;
  const [shown, setShown] = useState({ view, settled, items, rows: keepRowOrder([], items, idOf) });
  if (shown.items !== items || shown.view !== view || shown.settled !== settled) {
    const keepsOrder = !isLog && settled && shown.settled && shown.view === view;
    setShown({ view, settled, items, rows: keepRowOrder(keepsOrder ? shown.rows : [], items, idOf) });
  }

  const offset = (list.page - 1) * pageSize;
  return (
    <>
      <DataTable label={what} columns={columns} rows={shown.rows} sorting={sorting} />
      <div className="flex h-11 items-center gap-2 border-t pr-2 pl-4 text-muted text-xs tabular-nums">
        <p className="mr-auto">
          {offset + 1}–{offset + items.length} of {total}
        </p>
        {total > pageSize && (
          <>
            <IconButton
              icon={ChevronLeft}
              label="Previous page"
              disabled={list.page === 1}
              onClick={() => list.setPage(list.page - 1)}
            />
            <IconButton
              icon={ChevronRight}
              label="Next page"
              disabled={page.nextCursor === null}
              onClick={() => list.setPage(list.page + 1)}
            />
          </>
        )}
      </div>
      <HiddenNote hidden={page.hidden} isFooter />
      {!isInOrder(shown.rows, shown.items) && (
        <div className="pointer-events-none sticky bottom-4 z-10 flex h-0 items-end justify-center">
          <Button
            size="small"
            onClick={() => setShown({ ...shown, rows: keepRowOrder([], items, idOf) })}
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
