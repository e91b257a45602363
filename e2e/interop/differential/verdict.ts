import { type Difference, lineMatches, lineOf } from "./diff.ts";
import { generalDifferences } from "./general-differences.ts";

export interface Verdict {
  /** Differences that nothing explains, and declared ones that did not occur. */
  problems: string[];
  /** The general differences that explained something. */
  used: Set<string>;
}

export function judge(found: Difference[], declared: Record<string, string[]>): Verdict {
  const patterns = Object.values(declared).flat();
  const used = new Set<string>();
  const unexplained = found.filter((difference) => {
    const matches = (pattern: string) => lineMatches(pattern, difference);
    if (patterns.some(matches)) return false;
    const [name] = Object.entries(generalDifferences).find(([, general]) => general.some(matches)) ?? [];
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
