import { aliasesOf } from "@taildeck/observer";
import type { ProxyRow } from "@taildeck/observer/views";
import { proxyClasses } from "@taildeck/reconcile/crds";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import { compact, flatMapAsync, pick, sortBy } from "es-toolkit";
import type { SearchResult } from "../shapes/search.ts";
import { wordMatcher, wordsOf } from "./filters.ts";
import {
  type Viewer,
  visibleGroups,
  visibleItems,
  visibleProxies,
  visibleRows,
  visibleTailnets,
} from "./visible.ts";

const maxPerKind = 6;

interface Candidate extends Omit<SearchResult, "isExact"> {
  /** Its other names and its addresses, which a query can also match. */
  aliases?: string[];
}

/** Lower is better. A pasted name must come before the longer names that contain it. */
const Rank = { name: 0, alias: 1, prefix: 2, other: 3 } as const;

function rankOf({ namespace, name, aliases = [] }: Candidate, text: string): number {
  if (name === text || keyOf({ namespace, name }) === text) return Rank.name;
  if (aliases.some((alias) => alias.toLowerCase() === text)) return Rank.alias;
  return name.startsWith(text) ? Rank.prefix : Rank.other;
}

function proxyCandidate({ name, health, pods }: ProxyRow): Candidate {
  const aliases = pods.flatMap(({ name, device }) => [name, device?.name, ...(device?.addresses ?? [])]);
  return { kind: "Proxy", name, health, aliases: compact(aliases) };
}

/** Everything but Services and Ingresses. Proxies come last, so that among equals their parents come first. */
async function otherCandidates(viewer: Viewer): Promise<Candidate[]> {
  const { observer, access } = viewer;
  const [groups, mayListClasses, tailnets, proxies] = await Promise.all([
    visibleGroups(viewer),
    access.can("list", proxyClasses),
    visibleTailnets(viewer),
    visibleProxies(viewer),
  ]);
  const diagnosed = await flatMapAsync(Object.values(observer.byKind), async (kindRows) => {
    const rows = await visibleRows<Omit<Candidate, "kind">>(viewer, kindRows);
    return rows.map((row) => ({ kind: kindRows.kind.name, ...pick(row, ["namespace", "name", "health"]) }));
  });
  const classes = mayListClasses ? observer.cluster.proxyClasses.list() : [];
  return [
    ...groups.map(({ name, health, apiServer }): Candidate => {
      const aliases = apiServer && [
        apiServer.tailscaleService,
        ...wordsOf(apiServer.url ?? ""),
        ...apiServer.addresses,
      ];
      return { kind: "ProxyGroup", name, health, aliases: aliases ?? [] };
    }),
    ...diagnosed,
    ...classes.map(({ metadata: { name } }): Candidate => ({ kind: "ProxyClass", name })),
    ...tailnets.map((name): Candidate => ({ kind: "Tailnet", name })),
    ...proxies.map(proxyCandidate),
  ];
}

/** The best matches of each kind that the caller may see, best first. Without a query, the worst Services. */
export async function findByName(viewer: Viewer, query: string | undefined): Promise<SearchResult[]> {
  const words = wordsOf(query);
  const { items } = await visibleItems(viewer, "health");
  const services =
    words.length > 0
      ? items.filter(({ text }) => words.every((word) => text.includes(word)))
      : items.slice(0, maxPerKind);
  const matches = wordMatcher(query);
  const others = words.length > 0 ? await otherCandidates(viewer) : [];
  const found: Candidate[] = [
    ...services.map(({ row }) => ({
      ...pick(row, ["kind", "namespace", "name", "health"]),
      aliases: aliasesOf(row),
    })),
    ...others.filter((other) => matches(keyOf(other), ...(other.aliases ?? []))),
  ];
  const text = words.join(" ");
  // If two objects ask for the same hostname, the one that got it comes first.
  const ranked = sortBy(
    found.map((candidate) => ({ candidate, rank: rankOf(candidate, text) })),
    [
      "rank",
      ({ candidate, rank }) =>
        Number(rank === Rank.alias && candidate.health?.reason === "DuplicateHostname"),
    ],
  );
  const counts = new Map<string, number>();
  return ranked.flatMap(({ candidate: { aliases: _, ...result }, rank }) => {
    const count = (counts.get(result.kind) ?? 0) + 1;
    counts.set(result.kind, count);
    return count <= maxPerKind ? { ...result, isExact: rank <= Rank.alias } : [];
  });
}
