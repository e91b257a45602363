import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { cn } from "@/ui/cn.ts";
import { Card, Note } from "@/ui/layout.tsx";
import type { SteadyRow } from "./steady-rows.ts";

export interface Column<Item> {
  header: string;
  cell: (item: Item) => ReactNode;
  /** The API's name for the order that this column's header asks for. */
  sort?: string;
  /** For its header and cells alike: a width, or the breakpoint below which it hides. */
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

function Header({ header, sort, className, sorting }: Omit<Column<never>, "cell"> & { sorting?: Sorting }) {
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

/** The API sorts and pages; this draws what it gave. */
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
            {columns.map(({ header, cell, className }, index) => (
              <td
                key={header}
                className={cn(
                  "wrap-anywhere border-b px-3 py-1.5 first:pl-4 group-last:border-b-0",
                  className,
                )}
              >
                {index === 0 || !gone
                  ? cell(item)
                  : index === 1 && <span className="whitespace-nowrap text-muted">Left this list</span>}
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
  /** What to say when there are none. */
  empty: string;
}

/** A list that comes whole with a detail page's object. */
export function TableCard<Item>({ title, description, columns, items, idOf, empty }: TableCardProps<Item>) {
  const rows = items.map((item) => ({ id: idOf(item), item, gone: false }));
  return (
    <Card title={title} description={description}>
      {rows.length === 0 ? <Note>{empty}</Note> : <DataTable label={title} columns={columns} rows={rows} />}
    </Card>
  );
}

/** A row's name, as the link to its page, over a line about it. */
export function NameCell({ href, name, children }: { href: string; name: ReactNode; children?: ReactNode }) {
  return (
    <>
      <Link
        href={href}
        prefetch={false}
        className="block font-medium text-base leading-5 hover:text-accent hover:underline"
      >
        {name}
      </Link>
      <Subline>{children}</Subline>
    </>
  );
}

export function Subline({ children }: { children: ReactNode }) {
  return <p className="line-clamp-2 text-muted text-xs leading-5 empty:hidden">{children}</p>;
}
