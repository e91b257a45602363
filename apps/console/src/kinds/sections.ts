import { proxyKinds } from "@taildeck/reconcile/browser";
import { sortBy, uniqBy } from "es-toolkit";
import { KeyRound, LayoutDashboard, type LucideIcon, ScrollText } from "lucide-react";
import { listPageOf, withQuery } from "./routes.ts";
import { kindTable, type ShownKind, shownKinds } from "./table.ts";

const groups = ["Health", "Configuration"] as const;

/** A section is a page that the sidebar, the search and a keyboard shortcut lead to. */
export interface Section {
  label: string;
  path: string;
  icon: LucideIcon;
  /** Pressing `g` and then this key opens it. */
  key: string;
  group: (typeof groups)[number];
  /** The tailnet picker filters such a page. */
  isPerTailnet?: boolean;
}

export function sectionOf(kind: ShownKind): Section {
  const { plural, title = plural, icon, key, group = "Health" } = kindTable[kind];
  const isPerTailnet = kind === "Proxy" || proxyKinds.some(({ name }) => name === kind);
  return { label: title, path: listPageOf(kind), icon, key, group, isPerTailnet };
}

export const sections = sortBy<Section>(
  [
    { label: "Overview", path: "/", icon: LayoutDashboard, key: "o", group: "Health", isPerTailnet: true },
    ...uniqBy(shownKinds.map(sectionOf), ({ path }) => path),
    { label: "Audit log", path: "/audit", icon: ScrollText, key: "a", group: "Configuration" },
    { label: "Sessions", path: "/sessions", icon: KeyRound, key: "i", group: "Configuration" },
  ],
  [({ group }) => groups.indexOf(group)],
);

export function hrefOf({ path, isPerTailnet }: Section, tailnet: string | undefined): string {
  return withQuery(path, { tailnet: isPerTailnet ? tailnet : undefined });
}
