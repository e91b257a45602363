export interface SteadyRow<Item> {
  id: string;
  item: Item;
  /** The item has left the list. Its row stays, so that the rows below do not move under the pointer. */
  gone: boolean;
}

/** Updates the rows on screen from a fresh list: each keeps its place, and new items go last. */
export function keepRowOrder<Item>(
  shown: SteadyRow<Item>[],
  items: Item[],
  idOf: (item: Item) => string,
): SteadyRow<Item>[] {
  const rows = new Map(shown.map((row) => [row.id, { ...row, gone: true }]));
  for (const item of items) rows.set(idOf(item), { id: idOf(item), item, gone: false });
  // Once most rows are gone, the order starts afresh, so that the table cannot grow without end.
  const gone = [...rows.values()].filter((row) => row.gone).length;
  return gone > items.length ? keepRowOrder([], items, idOf) : [...rows.values()];
}

export function isInOrder<Item>(rows: SteadyRow<Item>[], items: Item[]): boolean {
  return rows.length === items.length && rows.every((row, index) => row.item === items[index]);
}
