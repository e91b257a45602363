import { merge } from "node-diff3";

/** The draft with someone else's change to `base` worked in; absent if both changed the same lines. */
export function mergeDrafts(draft: string, base: string, theirs: string): string | undefined {
  const { conflict, result } = merge(draft, base, theirs, { stringSeparator: "\n" });
  return conflict ? undefined : result.join("\n");
}
