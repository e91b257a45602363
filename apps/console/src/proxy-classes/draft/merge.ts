import {
  type FieldPath,
  formatFieldPath,
  type ProxyClass,
  readProxyClasses,
  toYaml,
} from "@taildeck/reconcile/browser";
import { countBy, isEqual, isPlainObject, union } from "es-toolkit";
import { diff3Merge } from "node-diff3";
import { parse } from "yaml";
import { withCommentsOf } from "./rewrite.ts";

interface Sides<T> {
  mine: T;
  base: T;
  theirs: T;
}

type Fields = Record<string, unknown>;

/** Returns what identifies a list item, such as a variable's name. Two items with one subject conflict. */
function subjectOf(item: unknown): string {
  return toYaml(isPlainObject(item) ? (item.name ?? item.key ?? item.topologyKey ?? item) : item);
}

/** Returns undefined if the two sides' changes conflict. */
function mergeLists({ mine, base, theirs }: Sides<unknown[]>): unknown[] | undefined {
  const items = new Map([...theirs, ...base, ...mine].map((item) => [toYaml(item), item]));
  const merged: unknown[] = [];
  for (const { ok, conflict } of diff3Merge(mine.map(toYaml), base.map(toYaml), theirs.map(toYaml))) {
    if (conflict?.o.length) return undefined;
    // Where both sides only added items, the list gets them all.
    merged.push(...(ok ?? union(conflict?.a ?? [], conflict?.b ?? [])).map((text) => items.get(text)));
  }
  const [inMine, inTheirs] = [countBy(mine, subjectOf), countBy(theirs, subjectOf)];
  const repeatsSubject = Object.entries(countBy(merged, subjectOf)).some(
    ([subject, count]) => count > Math.max(inMine[subject] ?? 0, inTheirs[subject] ?? 0),
  );
  return repeatsSubject ? undefined : merged;
}

function mergeFields(sides: Sides<Fields>, path: FieldPath, conflicts: FieldPath[]): Fields {
  const { mine, base, theirs } = sides;
  const at = (fields: Fields, key: string) => (Object.hasOwn(fields, key) ? fields[key] : undefined);
  const entries = union(Object.keys(mine), Object.keys(theirs)).map((key) => {
    const values = { mine: at(mine, key), base: at(base, key), theirs: at(theirs, key) };
    return [key, mergeValues(values, [...path, key], conflicts)];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function mergeValues(
  { mine, base, theirs }: Sides<unknown>,
  path: FieldPath,
  conflicts: FieldPath[],
): unknown {
  if (isEqual(base, theirs) || isEqual(mine, theirs)) return mine;
  if (isEqual(base, mine)) return theirs;
  // A mapping or list that one side lacks counts as empty, and stays out unless the other side adds to it.
  const filled = <T>(empty: T) =>
    ({ mine: mine ?? empty, base: base ?? empty, theirs: theirs ?? empty }) as Sides<T>;
  let merged: object | undefined;
  if (isPlainObject(mine ?? theirs)) merged = mergeFields(filled<Fields>({}), path, conflicts);
  else if (Array.isArray(mine ?? theirs)) merged = mergeLists(filled<unknown[]>([]));
  if (!merged) conflicts.push(path);
  return Object.keys(merged ?? {}).length > 0 || (mine && theirs) ? merged : undefined;
}

export type MergeResult = { text: string; refusal?: never } | { text?: never; refusal: string };

/** Merges someone else's change to `base` into the draft, field by field, or says why it cannot. */
export function mergeDrafts(draft: string, base: string, theirs: string): MergeResult {
  const { drafts, errors } = readProxyClasses(draft);
  const [mine, another] = drafts;
  if (!mine || another || errors.length > 0) return { refusal: "Correct the errors in your draft first." };
  const conflicts: FieldPath[] = [];
  const sides = { mine: mine.proxyClass, base: parse(base), theirs: parse(theirs) };
  const merged = mergeValues(sides, [], conflicts) as ProxyClass;
  if (conflicts.length > 0)
    return { refusal: `You both changed ${conflicts.map(formatFieldPath).join(", ")}.` };
  const text = withCommentsOf(draft, [merged]);
  const [error] = readProxyClasses(text).errors;
  return error ? { refusal: `The two changes do not fit together: ${error.message}` } : { text };
}
