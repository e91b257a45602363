import type { Overview } from "@taildeck/api/shapes";
import type { ShownHealth } from "../health/verdict.tsx";
import { kindTable, type ShownKind, shownKinds } from "../kinds/table.ts";

export type BrokenRow = { namespace?: string; name: string; health: ShownHealth; tailnet?: string | null };

export interface BrokenList {
  kind: ShownKind;
  rows: BrokenRow[];
  /** The API sends only the worst rows, and this counts the rest. */
  more: number;
}

/** Lists what is broken besides Services, by kind. Tailnets come first, since they often explain the rest. */
export function brokenListsOf(overview: Overview): BrokenList[] {
  const more: Partial<Record<ShownKind, number>> = overview.moreBroken;
  const lists: BrokenList[] = [
    { kind: "Tailnet", rows: overview.tailnets.filter(({ health }) => health.status === "Down"), more: 0 },
    ...shownKinds.map((kind) => {
      const field = kindTable[kind].broken;
      return { kind, rows: field ? overview[field] : [], more: more[kind] ?? 0 };
    }),
  ];
  return lists.filter(({ rows }) => rows.length > 0);
}
