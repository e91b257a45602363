import type { Page } from "@taildeck/api/router";
import type { ListedKind } from "@taildeck/observer/views";
import { ArrowDownUp, ChevronLeft, ChevronRight, SearchX } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Loaded } from "@/api/loaded.tsx";
import { AllHidden, HiddenNote } from "@/kinds/hidden.tsx";
import { Button, IconButton } from "@/ui/button.tsx";
import { Empty, Note } from "@/ui/empty.tsx";
import { Card } from "@/ui/layout.tsx";
import { type Column, DataTable, type Sorting } from "./data-table.tsx";
import { isInOrder, keepRowOrder } from "./steady-rows.ts";
import { type PagedList, pageSize } from "./use-list.ts";

/** `hidden` names the kinds of which the user's role may hide objects. */
export type VisiblePage<Item> = Page<Item> & { hidden?: ListedKind[] };

interface PagedTableProps<Item> {
  /** A page's main table has no title of its own. */
  title?: string;
  description?: ReactNode;
  /** This plural noun names the rows in messages such as "No proxies match". */
  what: string;
  list: PagedList<VisiblePage<Item>>;
  columns: Column<Item>[];
  idOf: (item: Item) => string;
  sorting?: Sorting;
  /** This is shown when there are no rows and no filter is set. A string is shown as a Note. */
  empty: ReactNode;
  /** A log shows new entries on top at once, where other tables keep their rows in place. */
  isLog?: boolean;
  /** The children are the filter controls. */
  children?: ReactNode;
}

export function PagedTable<Item>(props: PagedTableProps<Item>) {
  const { title, description, what, list, children } = props;
  return (
    <Card title={title} description={description}>
      {children && <div className="flex flex-wrap items-center gap-2 border-b p-3">{children}</div>}
      <Loaded query={list.query} what={what}>
        {(page) =>
          page.items.length > 0 ? <Rows {...props} page={page} /> : <NoRows {...props} page={page} />
        }
      </Loaded>
    </Card>
  );
}

type LoadedProps<Item> = PagedTableProps<Item> & { page: VisiblePage<Item> };

function NoRows<Item>({ what, list, empty, page }: LoadedProps<Item>) {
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
  if (list.clearFilters) {
    const clear = <Button onClick={list.clearFilters}>Clear filters</Button>;
    return (
      <Empty icon={SearchX} title={`No ${what} match`} action={clear}>
        {hidden.length > 0 && <HiddenNote hidden={hidden} />}
      </Empty>
    );
  }
  if (hidden.length > 0) return <AllHidden hidden={hidden} />;
  return typeof empty === "string" ? <Note text={empty} /> : empty;
}

function Rows<Item>({ what, list, columns, idOf, sorting, isLog, page }: LoadedProps<Item>) {
  const { items, total } = page;
  // Rows keep their places during live updates, but are sorted anew when the user changes the view.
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
