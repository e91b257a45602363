import { isEqual, isPlainObject, union } from "es-toolkit";

export interface ChangedLeaf {
  path: string[];
  before: unknown;
  after: unknown;
}

const isMap = (value: unknown): boolean => value === undefined || isPlainObject(value);

/**
 * The innermost fields in which two JSON values differ. Lists of one length are compared item by item,
 * unless `wholeLists` is set. Any other list is a single leaf.
 */
export function changedLeaves(before: unknown, after: unknown, { wholeLists = false } = {}): ChangedLeaf[] {
  function under(path: string[], a: unknown, b: unknown): ChangedLeaf[] {
    if (isEqual(a, b)) return [];
    const areAlikeLists = !wholeLists && Array.isArray(a) && Array.isArray(b) && a.length === b.length;
    const hasFields = areAlikeLists || (isMap(a) && isMap(b));
    const fieldsOf = (value: unknown) => new Map(hasFields ? Object.entries(value ?? {}) : []);
    const [from, to] = [fieldsOf(a), fieldsOf(b)];
    const keys = union([...from.keys()], [...to.keys()]);
    if (keys.length === 0) return [{ path, before: a, after: b }];
    return keys.flatMap((key) => under([...path, key], from.get(key), to.get(key)));
  }
  return under([], before, after);
}
