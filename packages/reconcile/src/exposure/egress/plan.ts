import { hash } from "node:crypto";
import { sortBy, uniq } from "es-toolkit";
import { Annotation } from "../../common/names.ts";
import { annotationOf, toBase64 } from "../../kubernetes/objects.ts";
import type { ConfigMap, Service, StringMap } from "../../kubernetes/types.ts";
import {
  describeTarget,
  type Entries,
  type Entry,
  encodeEntries,
  entriesKey,
  isSameForwarding,
  type TailnetTarget,
} from "../../proxy/formats/egress-entries.ts";
import { isPaused } from "../../proxy/pause.ts";
import type { Replica } from "../../proxy/replica.ts";
import { egressGroupOf, healthUrlOf, isReleasing, rulesOf, userKeyOf } from "./backing-service.ts";
import { outdatedAddressesOf, progressOf } from "./replicas.ts";
import { egressViolations, tailnetTargetOf } from "./validate.ts";

/** The part of a `ClusterView` that the planner of a group's entries reads. */
export interface EgressView {
  clusterDomain: string;
  service(key: string): Service | undefined;
  backingService(name: string): Service | undefined;
  backingServicesOn(group: string): Service[];
  /** Whether a slice of the backing Service still leads to this group's Pods. */
  leadsTo(backing: Service, group: string): boolean;
}

/** Whether a backing Service is to go: it is marked so, or its Service vanished without waiting for us. */
export function isAbandoned(backing: Service, view: Pick<EgressView, "service">): boolean {
  return isReleasing(backing) || !view.service(userKeyOf(backing));
}

function askedTarget(service: Service | undefined, group: string): TailnetTarget | undefined {
  if (!service || annotationOf(service, Annotation.proxyGroup) !== group) return undefined;
  const target = tailnetTargetOf(service);
  return describeTarget(target) && egressViolations(service).length === 0 ? target : undefined;
}

/** Computes a group's entries whole. One changes only for a valid Service that is not paused, and leaves only once its backing Service has. */
export function planEntries(group: string, current: Entries, view: EgressView): Entries {
  const entries = new Map<string, Entry>();
  for (const [name, entry] of current) {
    const backing = view.backingService(name);
    if (!backing || isAbandoned(backing, view)) continue;
    if (egressGroupOf(backing) === group || view.leadsTo(backing, group)) entries.set(name, entry);
  }

  const keys = new Set(entries.values().map(({ key }) => key));
  const backings = view.backingServicesOn(group).filter((backing) => !isAbandoned(backing, view));
  for (const backing of sortBy(backings, [({ metadata }) => metadata.name])) {
    const { name } = backing.metadata;
    const before = entries.get(name);
    const service = view.service(userKeyOf(backing));
    const asked = before && isPaused(service) ? undefined : askedTarget(service, group);
    const tailnetTarget = asked ?? before?.tailnetTarget;
    if (!tailnetTarget) continue;
    const usualKey = userKeyOf(backing).replace("/", "-");
    const key = before?.key ?? (keys.has(usualKey) ? `${usualKey}.${name}` : usualKey);
    keys.add(key);
    const wanted = { tailnetTarget, ports: rulesOf(backing) };
    entries.set(name, {
      key,
      healthCheckEndpoint: healthUrlOf(backing, view.clusterDomain),
      tailnetTarget,
      ports: before && isSameForwarding(before, wanted) ? before.ports : wanted.ports,
    });
  }
  return entries;
}

/** The target names that some replica has failed to resolve. */
export function unresolvedNames(entries: Entries, replicas: Replica[]): string[] {
  return [...entries.values()]
    .filter((entry) => replicas.some((replica) => progressOf(replica, entry) === "unresolved"))
    .map(({ tailnetTarget }) => describeTarget(tailnetTarget));
}

/** A line for each name that some replica forwards to an address which the name no longer has. */
export function movedTargets(
  entries: Entries,
  replicas: Replica[],
  addressesOf: (name: string) => string[],
): string[] {
  return [...entries.values()].flatMap((entry) => {
    const name = describeTarget(entry.tailnetTarget);
    const listed = addressesOf(name);
    const outdated = uniq(replicas.flatMap((replica) => outdatedAddressesOf(replica, entry, listed)));
    return outdated.length ? `${name} ${outdated.sort()} ${listed}` : [];
  });
}

/**
 * Our keys of the group's ConfigMap, if it needs any. A proxy looks a name up again only when the ConfigMap changes,
 * so `changedTargets`, which identify the targets that have appeared or moved since it looked, go into a key of their own.
 */
export function egressFiles(
  entries: Entries,
  changedTargets: string[],
  current: ConfigMap | undefined,
): StringMap | undefined {
  if (entries.size === 0 && current?.binaryData?.[entriesKey] === undefined) return undefined;
  const digest = hash("sha256", changedTargets.toSorted().join("\n"));
  return {
    [entriesKey]: encodeEntries(entries),
    ...(changedTargets.length > 0 && { "taildeck-resolve-again": toBase64(digest) }),
  };
}
