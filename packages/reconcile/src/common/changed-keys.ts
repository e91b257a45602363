import { isEqual, union } from "es-toolkit";

/** Returns the keys that were added or removed, or whose value differs. */
export function changedKeys<T>(before: ReadonlyMap<string, T>, after: ReadonlyMap<string, T>): string[] {
  const keys = union([...before.keys()], [...after.keys()]);
  return keys.filter((key) => !isEqual(before.get(key), after.get(key)));
}
