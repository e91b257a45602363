import { bisect, compareKeys, type SortKey } from "@taildeck/reconcile/common";
import { attempt } from "es-toolkit";
import { z } from "zod";
import { badRequest } from "./errors.ts";

export const pageInput = z.object({
  limit: z.int().min(1).max(1000).default(100).describe("The most items to return."),
  cursor: z.string().max(2048).optional().describe("The `nextCursor` of the page before."),
  offset: z.int32().min(0).default(0).describe("How many items to skip, for jumping to a page."),
});

export type PageInput = z.output<typeof pageInput> & { order?: "asc" | "desc" };

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({
    items: z.array(item),
    nextCursor: z.string().nullable().describe("Null on the last page."),
    total: z.int().describe("How many items match, on all pages."),
  });
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
  total: number;
}

const sortKey = z.array(z.union([z.string(), z.number()]));

function encodeCursor(key: SortKey): string {
  return Buffer.from(JSON.stringify(key)).toString("base64url");
}

function decodeCursor<Key>(cursor: string, shape: z.ZodType<Key>): Key {
  const [, key] = attempt(() => shape.parse(JSON.parse(Buffer.from(cursor, "base64url").toString())));
  if (key) return key;
  throw badRequest(
    "cursor: not one that this list gave out. Pass back a nextCursor as it came, or leave it out.",
  );
}

/** Sorts the items and returns one page of them. */
export function paginate<Item>(items: Item[], input: PageInput, keyOf: (item: Item) => SortKey): Page<Item> {
  const keyed = items.map((item) => ({ item, key: keyOf(item) })).sort((a, b) => compareKeys(a.key, b.key));
  const page = paginateSorted(keyed, input, ({ key }) => key);
  return { ...page, items: page.items.map(({ item }) => item) };
}

/** Returns one page. The cursor is the last item's sort key, so adding or removing items does not shift later pages. */
export function paginateSorted<Item>(
  ascending: Item[],
  { limit, cursor, offset, order = "asc" }: PageInput,
  keyOf: (item: Item) => SortKey,
): Page<Item> {
  const [all, direction] = order === "asc" ? [ascending, 1] : [ascending.toReversed(), -1];
  const after = cursor && decodeCursor(cursor, sortKey);
  const start = offset + (after ? bisect(all, (item) => direction * compareKeys(keyOf(item), after) > 0) : 0);
  const items = all.slice(start, start + limit);
  const last = start + limit < all.length ? items.at(-1) : undefined;
  return { items, nextCursor: last === undefined ? null : encodeCursor(keyOf(last)), total: all.length };
}

interface RowRange {
  /** Only rows with a lower number. */
  below?: number;
  skip: number;
  take: number;
}

/** Pages through a table's numbered rows, newest first. */
export async function paginateRows<Row>(
  { limit, cursor, offset }: PageInput,
  numberOf: (row: Row) => number,
  read: (range: RowRange) => Promise<{ rows: Row[]; total: number }>,
): Promise<Page<Row>> {
  const [below] = cursor ? decodeCursor(cursor, z.tuple([z.int32()])) : [];
  const { rows, total } = await read({ below, skip: offset, take: limit + 1 });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit), nextCursor: last ? encodeCursor([numberOf(last)]) : null, total };
}
