import type { LabelSelector, StringMap } from "./types.ts";

/** An empty selector matches everything. */
export function matchesSelector(
  { matchLabels = {}, matchExpressions = [] }: LabelSelector,
  labels: StringMap = {},
): boolean {
  const labelAt = (key: string) => (Object.hasOwn(labels, key) ? labels[key] : undefined);
  return (
    Object.entries(matchLabels).every(([key, value]) => labelAt(key) === value) &&
    matchExpressions.every(({ key, operator, values = [] }) => {
      const value = labelAt(key);
      const isAmong = value !== undefined && values.includes(value);
      if (operator === "In") return isAmong;
      if (operator === "NotIn") return !isAmong;
      return (value !== undefined) === (operator === "Exists");
    })
  );
}
