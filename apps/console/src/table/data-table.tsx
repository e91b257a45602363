import { type ColumnDef, rowSortingFeature, tableFeatures, useTable } from "@tanstack/react-table";
import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useMemo } from "react";
import { cn } from "@/ui/cn.ts";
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

const features = tableFeatures({ rowSortingFeature });
const sortIcons = { asc: ArrowUp, desc: ArrowDown, none: ChevronsUpDown };
const ariaSort = { asc: "ascending", desc: "descending", none: undefined } as const;

/** The API sorts and pages; this draws what it gave. */
export function DataTable<Item>({ label, columns, rows, sorting }: DataTableProps<Item>) {
  const definitions = useMemo(
    () =>
      columns.map(
        ({ header, sort }): ColumnDef<typeof features, SteadyRow<Item>> => ({
          id: sort ?? header,
          accessorFn: ({ item }) => item,
          enableSorting: sort !== undefined,
        }),
      ),
    [columns],
  );
  const sortedBy = sorting ? [{ id: sorting.id, desc: sorting.desc }] : [];
  const table = useTable({
    features,
    columns: definitions,
    data: rows,
    getRowId: ({ id }) => id,
    manualSorting: true,
    enableSorting: sorting !== undefined,
    enableSortingRemoval: false,
    sortDescFirst: false,
    state: { sorting: sortedBy },
    onSortingChange(update) {
      const [next] = typeof update === "function" ? update(sortedBy) : update;
      if (next) sorting?.onChange(next.id, next.desc);
    },
  });

  return (
    <table
      aria-label={label}
      className="w-full table-fixed border-separate border-spacing-0 text-left text-sm"
    >
      <thead className="sticky top-14 z-10">
        <tr>
          {columns.map(({ header, sort, className }) => {
            const column = table.getColumn(sort ?? header);
            const direction = column?.getIsSorted() || "none";
            const Icon = sortIcons[direction];
            return (
              <th
                key={header}
                scope="col"
                aria-sort={ariaSort[direction]}
                className={cn(
                  "h-9 whitespace-nowrap border-b bg-sunken px-3 font-medium text-muted text-xs first:pl-4",
                  className,
                )}
              >
                {column?.getCanSort() ? (
                  <button
                    type="button"
                    onClick={() => column.toggleSorting()}
                    className="inline-flex h-6 items-center gap-1 hover:text-ink"
                  >
                    {header}
                    <Icon className={cn("size-3", direction !== "none" && "text-accent")} />
                  </button>
                ) : (
                  header
                )}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {table.getRowModel().rows.map(({ id, original: { item, gone } }) => (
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

/** A row's name, as the link to its page, over a line about it. */
export function NameCell({ href, name, children }: { href: string; name: ReactNode; children?: ReactNode }) {
  return (
    <>
      <Link
        href={href}
        prefetch={false}
        className="block truncate font-medium text-base hover:text-accent hover:underline"
      >
        {name}
      </Link>
      <Subline>{children}</Subline>
    </>
  );
}

export function Subline({ children }: { children: ReactNode }) {
  return <p className="truncate text-muted text-xs leading-5 empty:hidden">{children}</p>;
}
