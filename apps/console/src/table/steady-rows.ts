export interface SteadyRow<Item> {
  id: string;
  item: Item;
  /** It has left the list. It keeps its place, so that the rows below stay under the pointer. */
  gone: boolean;
}

/** Lays a fresh list over the rows on screen: each stays where it is, and newcomers go last. */
export function keepRowOrder<Item>(
  shown: SteadyRow<Item>[],
  items: Item[],
  idOf: (item: Item) => string,
): SteadyRow<Item>[] {
  const rows = new Map(shown.map((row) => [row.id, { ...row, gone: true }]));
  for (const item of items) rows.set(idOf(item), { id: idOf(item), item, gone: false });
  // Once most of the table is gone there is little to hold still for, and it must not grow without end.
  const gone = [...rows.values()].filter((row) => row.gone).length;
  return gone > items.length ? keepRowOrder([], items, idOf) : [...rows.values()];
}

export function isInOrder<Item>(rows: SteadyRow<Item>[], items: Item[]): boolean {
  return rows.length === items.length && rows.every((row, index) => row.item === items[index]);
}
