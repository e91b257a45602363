import { ownersOf, type TailscaleService } from "@taildeck/reconcile/common";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import { compact, uniq } from "es-toolkit";
import type { Observer } from "../observer.ts";
import { shownTailnet } from "../sources/tailnets.ts";
import type { Owner, TailscaleServiceRow } from "../views/rows.ts";

/**
 * The other clusters that own a Tailscale Service. There are none while this cluster's ID is unknown,
 * since any owner might be this one.
 */
export function otherOwnersOf(observer: Observer, service: TailscaleService): Owner[] {
  const { id } = observer.operator();
  const ids = id ? uniq(compact((ownersOf(service) ?? []).map(({ operatorID }) => operatorID))) : [];
  return ids
    .filter((operatorId) => operatorId !== id)
    .map((operatorId) => {
      const cluster = observer.config.clusters.get(operatorId);
      return { operatorId, cluster: cluster?.name ?? null, consoleUrl: cluster?.consoleUrl ?? null };
    });
}

/** The Tailscale Service names, in lower case, that something in this cluster asks for or still holds. */
function namesInUse(observer: Observer, tailnet: string): Set<string> {
  const entries = observer.entries();
  const asked = entries
    .filter(({ row, tailnets }) => row.proxyGroup && row.hostname && tailnets.includes(tailnet))
    .flatMap(({ row, published }) => compact([`svc:${row.hostname}`, published?.name]));
  // An object whose edit was refused, or that is being deleted, holds a name that its spec no longer shows.
  const { view } = observer;
  const claimed = entries
    .flatMap(({ row }) => view.claimsOwnedBy({ kind: row.kind, holder: keyOf(row) }))
    .filter((claim) => shownTailnet(claim.tailnet) === tailnet)
    .map(({ name }) => name);
  return new Set([...asked, ...claimed].map((name) => name.toLowerCase()));
}

type Ownership = TailscaleServiceRow["ownership"];

function ownershipOf(observer: Observer, service: TailscaleService, isInUse: boolean): Ownership | "served" {
  const { id } = observer.operator();
  const owners = ownersOf(service);
  if (!owners) return "unknown";
  if (owners.length === 0) return "unmanaged";
  if (!id) return isInUse ? "served" : "unknown";
  const ours = owners.find(({ operatorID }) => operatorID === id);
  if (!ours) return "other-cluster";
  const { resource } = ours;
  const group = resource && observer.cluster.proxyGroups.get(resource.name ?? "");
  if (resource ? group && group.metadata.uid === resource.uid : isInUse) return "served";
  // While its users cannot be listed it must not be called an orphan, or somebody would delete it.
  return observer.unreadable || observer.cluster.ingresses.failure ? "unknown" : "orphan";
}

function orphanFix(name: string, otherOwners: Owner[]): string {
  const again = `To use it again, give a Service on an ingress ProxyGroup the hostname "${name.replace(/^svc:/, "")}".`;
  return otherOwners.length
    ? `Other clusters still own it, so do not delete it. ${again} Deleting that Service then takes this cluster off its owners.`
    : `Nothing in this cluster serves it: delete it under Services in Tailscale's admin console. ${again}`;
}

/** Returns the Tailscale Services that this cluster does not both own and serve. */
export function unservedOf(
  observer: Observer,
  tailnet: string,
  services: Iterable<TailscaleService>,
): TailscaleServiceRow[] {
  const inUse = namesInUse(observer, tailnet);
  return [...services].flatMap((service) => {
    const { name, addrs = [], ports = [], tags = [], comment = "" } = service;
    const ownership = ownershipOf(observer, service, inUse.has(name.toLowerCase()));
    if (ownership === "served") return [];
    const otherOwners = otherOwnersOf(observer, service);
    const fix = ownership === "orphan" ? orphanFix(name, otherOwners) : "";
    return { name, ownership, addresses: addrs, ports, tags, comment, otherOwners, fix };
  });
}
