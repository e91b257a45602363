import { changedLeaves } from "@taildeck/reconcile/common";
import { escapeRegExp, union } from "es-toolkit";
import type { Snapshot } from "./observer.ts";

export interface Difference {
  /** Its reference in the snapshots. */
  object: string;
  /** Empty if only one side has the object. */
  path: string;
  official: unknown;
  taildeck: unknown;
}

export function differencesBetween(official: Snapshot, taildeck: Snapshot): Difference[] {
  return union(Object.keys(official), Object.keys(taildeck))
    .sort()
    .flatMap((object) => {
      const [a, b] = [official[object], taildeck[object]];
      const found = a && b ? changedLeaves(a, b) : [{ path: [], before: a, after: b }];
      return found.map(({ path, before: official, after: taildeck }) => ({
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
