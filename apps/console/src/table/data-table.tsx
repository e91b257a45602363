import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "@/ui/cn.ts";
import { Note } from "@/ui/empty.tsx";
import { Card } from "@/ui/layout.tsx";
import { Link } from "@/ui/link.tsx";
import type { SteadyRow } from "./steady-rows.ts";

export interface Column<Item> {
  header: string;
  cell: (item: Item) => ReactNode;
  /** Returns a line of small print to show under the cell. */
  subline?: (item: Item) => ReactNode;
  /** A click on the header asks the API to sort by this key. */
  sort?: string;
  /** These classes set the column's width, or the breakpoint below which it is hidden. */
  className?: string;
}

export interface Sorting {
  id: string;
  desc: boolean;
  onChange: (id: string, desc: boolean) => void;
}

interface DataTableProps<Item> {
  label: string;
  columns: Column<Item>[];
  rows: SteadyRow<Item>[];
  sorting?: Sorting;
}

const sortIcons = { ascending: ArrowUp, descending: ArrowDown, none: ChevronsUpDown };

function Header({ header, sort, className, sorting }: Column<never> & { sorting?: Sorting }) {
  const direction = sorting?.desc ? "descending" : "ascending";
  const order = sort && sort === sorting?.id ? direction : undefined;
  const Icon = sortIcons[order ?? "none"];
  return (
    <th
      scope="col"
      aria-sort={order}
      className={cn(
        "h-9 whitespace-nowrap border-b bg-sunken px-3 font-medium text-muted text-xs first:pl-4",
        className,
      )}
    >
      {sort && sorting ? (
        <button
          type="button"
          onClick={() => sorting.onChange(sort, order === "ascending")}
          className="inline-flex h-6 items-center gap-1 hover:text-ink"
        >
          {header}
          <Icon className={cn("size-3", order && "text-accent")} />
        </button>
      ) : (
        header
      )}
    </th>
  );
}

/** Draws the rows in the order given, since the API does the sorting and paging. */
export function DataTable<Item>({ label, columns, rows, sorting }: DataTableProps<Item>) {
  return (
    <table
      aria-label={label}
      className="w-full table-fixed border-separate border-spacing-0 text-left text-sm"
    >
      <thead className="sticky top-14 z-10">
        <tr>
          {columns.map((column) => (
            <Header key={column.header} {...column} sorting={sorting} />
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, item, gone }) => (
          <tr key={id} className="group h-14 hover:bg-sunken">
            {columns.map(({ header, cell, subline, className }, index) => (
              <td
                key={header}
                className={cn(
                  "wrap-anywhere border-b px-3 py-1.5 first:pl-4 group-last:border-b-0",
                  className,
                )}
              >
                {(index === 0 || !gone) && cell(item)}
                {(index === 0 || !gone) && subline && <Subline>{subline(item)}</Subline>}
                {index === 1 && gone && <span className="whitespace-nowrap text-muted">Left this list</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface TableCardProps<Item> {
  title: string;
  description?: ReactNode;
  columns: Column<Item>[];
  items: Item[];
  idOf: (item: Item) => string;
  /** This is shown when there are no items. */
  empty: string;
}

/** Shows a short list that needs no paging. */
export function TableCard<Item>({ title, description, columns, items, idOf, empty }: TableCardProps<Item>) {
  const rows = items.map((item) => ({ id: idOf(item), item, gone: false }));
  return (
    <Card title={title} description={description}>
      {rows.length === 0 ? <Note text={empty} /> : <DataTable label={title} columns={columns} rows={rows} />}
    </Card>
  );
}

export function NameCell({ href, name }: { href: string; name: ReactNode }) {
  return (
    <Link href={href} className="block font-medium text-base leading-5 hover:text-accent hover:underline">
      {name}
    </Link>
  );
}

export function Subline({ children }: { children: ReactNode }) {
  return <p className="line-clamp-2 text-muted text-xs leading-5 empty:hidden">{children}</p>;
}
