import { type Health, healthy, statuses, unknown } from "@taildeck/reconcile/health";
import { countBy } from "es-toolkit";
import type { GroupEntry } from "../kinds/groups.ts";
import type { Observer } from "../observer.ts";
import {
  defaultTailnetName,
  type Notice,
  type ProxyGroupRow,
  type ServiceRow,
  type StatusCounts,
  type TailnetRow,
} from "../views/rows.ts";

export function countEach<Key extends string, Item>(
  keys: readonly Key[],
  items: Item[],
  keyOf: (item: Item) => Key,
): Record<Key, number> {
  const counts = countBy(items, keyOf);
  return Object.fromEntries(keys.map((key) => [key, counts[key] ?? 0])) as Record<Key, number>;
}

export function countStatuses(rows: { health: Pick<Health, "status"> }[]): StatusCounts {
  return countEach(statuses, rows, ({ health }) => health.status);
}

export function groupRowOf({ row }: Pick<GroupEntry, "row">, services: ServiceRow[]): ProxyGroupRow {
  return { ...row, services: countStatuses(services.filter(({ proxyGroup }) => proxyGroup === row.name)) };
}

function tailnetHealthOf(observer: Observer, name: string): TailnetRow["health"] {
  const { unusable, devices, services } = observer.tailnets.evidence(name);
  if (unusable && !observer.unreadable) return { ...unusable, status: "Down" };
  const [problem] = observer.notices().filter(({ tailnet }) => tailnet === name);
  if (problem) {
    const { reason, message, fix } = problem;
    return { status: devices?.value || services?.value ? "Degraded" : "Unknown", reason, message, fix };
  }
  if (devices && services) return healthy("The control API answers.");
  return unknown({ reason: "AwaitingTailnet", message: "The tailnet has not been read yet.", fix: "" });
}

export function tailnetRowOf(observer: Observer, name: string, services: ServiceRow[]): TailnetRow {
  const { devices, services: published } = observer.tailnets.evidence(name);
  const readAt = devices?.value && published?.value && Math.min(devices.at, published.at);
  const pods = observer
    .proxies()
    .filter(({ tailnet }) => tailnet === name)
    .flatMap(({ pods }) => pods);
  return {
    name,
    isDefault: name === defaultTailnetName,
    dnsSuffix: pods.find(({ device }) => device?.name)?.device?.name?.replace(/^[^.]*\./, "") ?? null,
    health: tailnetHealthOf(observer, name),
    polledAt: readAt ? new Date(readAt).toISOString() : null,
    services: countStatuses(services.filter(({ tailnet }) => tailnet === name)),
    notices: observer.notices().filter(({ tailnet }) => tailnet === name),
  };
}

export function countWithoutTailnet(services: ServiceRow[]): StatusCounts {
  return countStatuses(services.filter(({ tailnet }) => tailnet === null));
}

/** Returns the notices about the cluster, and those about these tailnets. */
export function noticesFor(observer: Observer, tailnetNames: (string | null)[]): Notice[] {
  return observer.notices().filter(({ tailnet }) => tailnet === null || tailnetNames.includes(tailnet));
}

/**
 * Resolves a tailnet's name as a user typed it. Parentheses need quoting in a shell, so "default" also stands for
 * the default tailnet, unless a Tailnet has that name.
 */
export function tailnetCalled(name: string, names: string[]): string | undefined {
  if (names.includes(name)) return name;
  return name === "default" ? defaultTailnetName : undefined;
}
