import { type Difference, lineMatches, lineOf } from "./diff.ts";
import { generalDifferences, type Snapshots } from "./general-differences.ts";

export interface Verdict {
  /** Differences that nothing explains, and declared ones that did not occur. */
  problems: string[];
  /** The general differences that explained something. */
  used: Set<string>;
}

export function judge(
  found: Difference[],
  declared: Record<string, string[]>,
  snapshots: Snapshots,
): Verdict {
  const patterns = Object.values(declared).flat();
  const used = new Set<string>();
  const unexplained = found.filter((difference) => {
    if (patterns.some((pattern) => lineMatches(pattern, difference))) return false;
    const [name] =
      Object.entries(generalDifferences).find(([, explains]) => explains(difference, snapshots)) ?? [];
    if (name) used.add(name);
    return !name;
  });
  const unmatched = patterns.filter(
    (pattern) => !found.some((difference) => lineMatches(pattern, difference)),
  );
  const problems = [
    ...unexplained.map(lineOf),
    ...unmatched.map((pattern) => `declared, but not found: ${pattern}`),
  ];
  return { problems, used };
}
