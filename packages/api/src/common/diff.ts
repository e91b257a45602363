import { createPatch, FILE_HEADERS_ONLY } from "diff";

/** Past this many changed lines, finding the shortest diff takes seconds and helps nobody. */
const maxEditLength = 1_000;

/** Returns an empty string if the texts are equal. */
export function unifiedDiff(name: string, before: string, after: string): string {
  if (before === after) return "";
  const options = { context: 3, maxEditLength, headerOptions: FILE_HEADERS_ONLY };
  return (
    createPatch(name, before, after, undefined, undefined, options) ??
    `More than ${maxEditLength} lines of ${name} differ.\n`
  );
}
