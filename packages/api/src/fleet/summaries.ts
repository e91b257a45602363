import { plural } from "@taildeck/reconcile/health/finding";
import { type Health, severity, statuses } from "@taildeck/reconcile/health/health";
import { countBy, orderBy, sumBy } from "es-toolkit";
import type { Fleet } from "./fleet.ts";
import type { GroupEntry } from "./groups.ts";
import { operatorViewOf } from "./operator.ts";
import {
  defaultTailnetName,
  type OperatorView,
  type Overview,
  type ProxyGroupRow,
  type ProxyRow,
  type ServiceRow,
  type StatusCounts,
  type TailnetRow,
  type Versions,
  versionState,
} from "./views.ts";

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

export function isBroken({ health }: { health: Health }): boolean {
  return severity(health.status) < severity("Progressing");
}

export function causesOf(rows: ServiceRow[]): Overview["causes"] {
  const unwell = rows.map(({ health }) => health).filter(({ status }) => status !== "Healthy");
  const causes = [...Map.groupBy(unwell, ({ status, reason }) => `${status}/${reason}`).values()].flatMap(
    (alike) => alike.slice(0, 1).map(({ status, reason }) => ({ status, reason, count: alike.length })),
  );
  return orderBy(causes, [({ status }) => severity(status), "count", "reason"], ["asc", "desc", "asc"]);
}

export function groupRowOf({ row }: GroupEntry, services: ServiceRow[]): ProxyGroupRow {
  return { ...row, services: countStatuses(services.filter(({ proxyGroup }) => proxyGroup === row.name)) };
}

function tailnetHealthOf(fleet: Fleet, name: string): TailnetRow["health"] {
  const { unusable, devices, services } = fleet.tailnets.evidence(name);
  if (unusable && !fleet.gap) return { ...unusable, status: "Down" };
  const [problem] = fleet.notices().filter(({ tailnet }) => tailnet === name);
  if (problem) {
    const { reason, message, fix } = problem;
    return { status: devices?.value || services?.value ? "Degraded" : "Unknown", reason, message, fix };
  }
  return devices && services
    ? { status: "Healthy", reason: "Healthy", message: "The control API answers.", fix: "" }
    : {
        status: "Unknown",
        reason: "AwaitingTailnet",
        message: "The tailnet has not been read yet.",
        fix: "",
      };
}

export function tailnetRowOf(fleet: Fleet, name: string, services: ServiceRow[]): TailnetRow {
  const evidence = fleet.tailnets.evidence(name);
  const readAt =
    evidence.devices?.value &&
    evidence.services?.value &&
    Math.min(evidence.devices.at, evidence.services.at);
  const pods = fleet
    .proxies()
    .filter(({ tailnet }) => tailnet === name)
    .flatMap(({ pods }) => pods);
  return {
    name,
    isDefault: name === defaultTailnetName,
    dnsSuffix: pods.find(({ device }) => device?.name)?.device?.name?.replace(/^[^.]*\./, "") ?? null,
    health: tailnetHealthOf(fleet, name),
    polledAt: readAt ? new Date(readAt).toISOString() : null,
    services: countStatuses(services.filter(({ tailnet }) => tailnet === name)),
    notices: fleet.notices().filter(({ tailnet }) => tailnet === name),
  };
}

export function countWithoutTailnet(services: ServiceRow[]): StatusCounts {
  return countStatuses(services.filter(({ tailnet }) => tailnet === null));
}

function tally(values: (string | number | null)[]): Versions["images"] {
  const groups = [...Map.groupBy(values, (value) => (value === null ? null : String(value)))];
  return orderBy(
    groups.map(([value, alike]) => ({ value, count: alike.length })),
    ["count", "value"],
    ["desc", "asc"],
  );
}

function stampSentence(
  { flavor, version }: OperatorView,
  counts: Versions["proxies"],
  total: number,
): string {
  if (flavor === "official")
    return "The official operator does not record on a proxy which version of it last synced there.";
  if (!version) return "The running operator's version is unknown, so drift cannot be told.";
  if (counts.current === total)
    return `Operator ${version} has synced ${total === 1 ? "the one proxy" : `all ${total} proxies`}.`;
  const rest = [
    counts.drifted && `${counts.drifted} last synced by another version`,
    counts.absent && `${counts.absent} with no version recorded, as the official operator leaves them`,
  ];
  return `Operator ${version} has synced ${counts.current} of ${total} proxies: ${rest.filter(Boolean).join(", and ")}.`;
}

export function versionsOf(fleet: Fleet, proxies: ProxyRow[], hidden: Versions["hidden"]): Versions {
  const operator = operatorViewOf(fleet.operator());
  const counts = countEach(versionState.options, proxies, (proxy) => proxy.versionState);
  const running = proxies.flatMap(({ pods }) => pods).filter(({ image }) => image !== null);
  const images = tally(running.map(({ image }) => image));
  const outdated = sumBy(proxies, ({ rollingOut, replicas }) =>
    rollingOut ? replicas.desired - replicas.upToDate : 0,
  );
  const isPartial = hidden.length > 0;
  const sentences = [
    proxies.length > 0
      ? stampSentence(operator, counts, proxies.length)
      : !isPartial && "There are no proxies.",
    outdated > 0 && `${plural(outdated, "Pod")} ${outdated === 1 ? "is" : "are"} yet to be replaced.`,
    images.length > 1 && `The Pods run ${images.length} different images.`,
    isPartial && (proxies.length > 0 ? "Your role hides any other proxies." : "Your role hides the proxies."),
  ];
  return {
    operator,
    summary: sentences.filter(Boolean).join(" "),
    proxies: counts,
    pods: {
      upToDate: sumBy(proxies, ({ replicas }) => replicas.upToDate),
      desired: sumBy(proxies, ({ replicas }) => replicas.desired),
    },
    operatorVersions: tally(proxies.map(({ operatorVersion }) => operatorVersion)),
    images,
    capabilityVersions: tally(running.map(({ capabilityVersion }) => capabilityVersion)),
    hidden,
  };
}
