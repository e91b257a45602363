import { escapeRegExp, isEqual, isPlainObject, union } from "es-toolkit";
import type { Snapshot } from "./observer.ts";

export interface Difference {
  /** Its reference in the snapshots. */
  object: string;
  /** Empty if only one side has the object. */
  path: string;
  official: unknown;
  taildeck: unknown;
}

type Leaf = [path: string[], official: unknown, taildeck: unknown];

const isMap = (value: unknown) => value === undefined || isPlainObject(value);

/** A list is compared in order. One whose length differs is a single difference. */
function* leaves(path: string[], a: unknown, b: unknown): Generator<Leaf> {
  if (isEqual(a, b)) return;
  const areAlikeLists = Array.isArray(a) && Array.isArray(b) && a.length === b.length;
  const keys =
    areAlikeLists || (isMap(a) && isMap(b)) ? union(Object.keys(a ?? {}), Object.keys(b ?? {})) : [];
  if (keys.length === 0) yield [path, a, b];
  for (const key of keys) yield* leaves([...path, key], Object(a)[key], Object(b)[key]);
}

export function differencesBetween(official: Snapshot, taildeck: Snapshot): Difference[] {
  return union(Object.keys(official), Object.keys(taildeck))
    .sort()
    .flatMap((object) => {
      const [a, b] = [official[object], taildeck[object]];
      const found: Leaf[] = a && b ? [...leaves([], a, b)] : [[[], a, b]];
      return found.map(([path, official, taildeck]) => ({
        object,
        path: path.join("."),
        official,
        taildeck,
      }));
    });
}

export function show(value: unknown): string {
  if (value === undefined) return "(absent)";
  return typeof value === "string" && value ? value.replaceAll("\n", "\\n") : JSON.stringify(value);
}

/** The line by which failures show a difference, and scenarios declare one. */
export function lineOf({ object, path, official, taildeck }: Difference): string {
  if (!path) return `${object}: only ${official ? "official" : "Taildeck"}`;
  return `${object} ${path}: ${show(official)} => ${show(taildeck)}`;
}

/** In a pattern, `*` stands for any text. */
export function lineMatches(pattern: string, difference: Difference): boolean {
  return new RegExp(`^${pattern.split("*").map(escapeRegExp).join(".*")}$`).test(lineOf(difference));
}
