// The egress Services' part in their group's pass.

import type { ProxyGroup } from "@taildeck/reconcile/crds/proxy-group";
import { iptablesWarnings } from "@taildeck/reconcile/exposure/egress/iptables";
import {
  egressFiles,
  movedTargets,
  planEntries,
  unresolvedNames,
} from "@taildeck/reconcile/exposure/egress/plan";
import { egressGroupOf } from "@taildeck/reconcile/exposure/egress/relay";
import { isDeleting, keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { childMetadata, configMapName, groupLayout } from "@taildeck/reconcile/proxy/group/names";
import { dnsSuffixOf } from "@taildeck/reconcile/proxy/group/replicas";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { isEqual } from "es-toolkit";
import type { Context } from "../../context.ts";
import { onlyStatusDiffers } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import type { TailnetConnection } from "../../tailnets/connection.ts";

const serviceNameOf = (target: string): string => `svc:${target.split(".")[0]}`;

/** What the tailnet lists under the names that the group's proxies cannot resolve. Nothing until all of that is known. */
function sightingsOf(targets: string[], group: string, link: TailnetConnection): string[] {
  const devices = targets.flatMap((target) => link.deviceNamed(target)?.nodeId ?? []);
  const services = targets.flatMap((target) => link.knownService(serviceNameOf(target)) ?? []);
  // A Tailscale Service resolves only while it has an approved host.
  link.followHosts(
    group,
    services.map(({ name }) => name),
  );
  if (services.some(({ name }) => !link.hostsOf(name))) return [];
  return [
    ...devices,
    ...services.flatMap(({ name, addrs = [] }) => [...addrs, ...(link.hostsOf(name) ?? [])]),
  ];
}

/** A Tailscale Service comes first: the operator knows of its own at once, and of a deleted device only at the next poll. */
function listedAddresses(target: string, dnsSuffix: string | undefined, link: TailnetConnection): string[] {
  const service = target.endsWith(`.${dnsSuffix}`) ? link.knownService(serviceNameOf(target)) : undefined;
  return service?.addrs ?? link.deviceNamed(target)?.addresses ?? [];
}

/** Needs neither the tailnet nor the class, so trouble with those holds up no Service. */
export async function writeEntries(
  pass: Pass<ProxyGroup>,
  { cluster, relays, tailnets }: Context,
): Promise<void> {
  const group = pass.object;
  // A foreground deletion has taken it, and would only take it again.
  if (isDeleting(group) && !cluster.configMapOf(group)) return;
  const { name } = group.metadata;
  const entries = planEntries(name, relays.entriesOn(name), relays);

  const link = tailnets.get(tailnetOf(group))?.link;
  const replicas = cluster.replicasOf(group);
  const sightings = link ? sightingsOf(unresolvedNames(entries, replicas), name, link) : [];
  if (link?.hasListedDevices) {
    const dnsSuffix = dnsSuffixOf(replicas);
    const addressesOf = (target: string) => listedAddresses(target, dnsSuffix, link);
    sightings.push(...movedTargets(entries, replicas, addressesOf));
    const statefulSet = cluster.statefulSetIn(groupLayout(group, cluster.namespace));
    pass.report({ warnings: iptablesWarnings(statefulSet, entries, addressesOf) });
  }
  const binaryData = egressFiles(entries, sightings, cluster.configMapOf(group));
  const metadata = childMetadata(group, cluster.namespace, configMapName(group));
  if (binaryData) await pass.ensure(cluster.configMaps, { metadata, binaryData });
}

export function watchEntries(
  wakeGroup: (name: string) => void,
  { cluster, ledger, relays, tailnets }: Context,
): void {
  const wakeGroupsOf = (...objects: (KubeObject | undefined)[]) => {
    for (const object of objects) if (relays.owns(object)) wakeGroup(egressGroupOf(object) ?? "");
  };
  cluster.services.onChange(({ object, before, after }) => {
    const own = relays.relaysFor(keyOf(object.metadata));
    if (
      (own.length > 0 || [before, after].some((each) => relays.owns(each))) &&
      !onlyStatusDiffers(before, after)
    )
      wakeGroupsOf(before, after, ...own);
  });
  cluster.endpointSlices.onChange(({ before, after }) => {
    if (before && egressGroupOf(before) !== (after && egressGroupOf(after))) wakeGroupsOf(before);
  });
  cluster.proxyGroups.onChange(
    ({ object, after }) =>
      after || tailnets.get(tailnetOf(object))?.link?.followHosts(object.metadata.name, []),
  );
  const wakeGroupsOn = (tailnet: string) => {
    for (const { metadata, spec } of cluster.groupsByTailnet(tailnet))
      if (spec.type === "egress") wakeGroup(metadata.name);
  };
  tailnets.onChange((tailnet, change) => change.of === "probes" || wakeGroupsOn(tailnet));
  // No poll reports a Tailscale Service that this operator made, since it knows of it already.
  ledger.onChange(({ before, after }) => {
    if (after?.claim?.addresses && !isEqual(before?.claim?.addresses, after.claim.addresses))
      wakeGroupsOn(after.claim.tailnet);
  });
}
