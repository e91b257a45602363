import type { ProxyGroup } from "@taildeck/reconcile/crds";
import {
  egressFiles,
  egressGroupOf,
  iptablesWarnings,
  movedTargets,
  planEntries,
  unresolvedNames,
} from "@taildeck/reconcile/exposure";
import { groupConfigMap, proxyGroupKind } from "@taildeck/reconcile/kinds/proxy-group";
import { isDeleting, type KubeObject, keyOf } from "@taildeck/reconcile/kubernetes";
import { childMetadata, configMapName, dnsSuffixOf, groupLayout, tailnetOf } from "@taildeck/reconcile/proxy";
import { isEqual } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import { onlyStatusDiffers } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import type { TailnetConnection } from "../../tailnets/connection.ts";
import type { GroupType } from "./group-type.ts";

const serviceNameOf = (target: string): string => `svc:${target.split(".")[0]}`;

/** Returns what the tailnet lists under the names that the group's proxies cannot resolve, or nothing until all of it is known. */
function appearedTargets(targets: string[], group: string, connection: TailnetConnection): string[] {
  const devices = targets.flatMap((target) => connection.deviceNamed(target)?.nodeId ?? []);
  const services = targets.flatMap((target) => connection.knownService(serviceNameOf(target)) ?? []);
  // A Tailscale Service resolves only while it has an approved host.
  connection.followHosts(
    group,
    services.map(({ name }) => name),
  );
  if (services.some(({ name }) => !connection.hostsOf(name))) return [];
  return [
    ...devices,
    ...services.flatMap(({ name, addrs = [] }) => [...addrs, ...(connection.hostsOf(name) ?? [])]),
  ];
}

/** A Tailscale Service wins over a device, since the operator learns of a deleted device only at the next poll. */
function listedAddresses(
  target: string,
  dnsSuffix: string | undefined,
  connection: TailnetConnection,
): string[] {
  const service = target.endsWith(`.${dnsSuffix}`)
    ? connection.knownService(serviceNameOf(target))
    : undefined;
  return service?.addrs ?? connection.deviceNamed(target)?.addresses ?? [];
}

async function writeEntries(pass: Pass<ProxyGroup>, { cluster, view, tailnets }: Context): Promise<void> {
  const { egress } = view;
  const group = pass.object;
  // A foreground deletion has removed the ConfigMap, and would only remove it again.
  if (isDeleting(group) && !view.configMapOf(group)) return;
  const { name } = group.metadata;
  const entries = planEntries(name, egress.entriesOn(name), egress);

  const connection = tailnets.get(tailnetOf(group))?.connection;
  const replicas = view.replicas(group);
  const changedTargets = connection
    ? appearedTargets(unresolvedNames(entries, replicas), name, connection)
    : [];
  if (connection?.hasListedDevices) {
    const dnsSuffix = dnsSuffixOf(replicas);
    const addressesOf = (target: string) => listedAddresses(target, dnsSuffix, connection);
    changedTargets.push(...movedTargets(entries, replicas, addressesOf));
    const statefulSet = view.statefulSetIn(groupLayout(group, cluster.namespace));
    pass.report({ warnings: iptablesWarnings(statefulSet, entries, addressesOf) });
  }
  const binaryData = egressFiles(entries, changedTargets, view.configMapOf(group));
  const metadata = childMetadata(group, cluster.namespace, configMapName(group));
  if (binaryData) await pass.ensure(cluster.configMaps, { metadata, binaryData });
}

function watchEntries(
  enqueueGroup: (name: string) => void,
  { cluster, view, ledger, tailnets }: Context,
): void {
  const { egress } = view;
  const enqueueGroupsOf = (...objects: (KubeObject | undefined)[]) => {
    for (const object of objects) if (egress.owns(object)) enqueueGroup(egressGroupOf(object) ?? "");
  };
  cluster.services.onChange(({ object, before, after }) => {
    const own = egress.backingServicesFor(keyOf(object.metadata));
    if (
      (own.length > 0 || [before, after].some((each) => egress.owns(each))) &&
      !onlyStatusDiffers(before, after)
    )
      enqueueGroupsOf(before, after, ...own);
  });
  cluster.endpointSlices.onChange(({ before, after }) => {
    if (before && egressGroupOf(before) !== (after && egressGroupOf(after))) enqueueGroupsOf(before);
  });
  cluster.proxyGroups.onChange(
    ({ object, after }) =>
      after || tailnets.get(tailnetOf(object))?.connection?.followHosts(object.metadata.name, []),
  );
  const enqueueGroupsOn = (tailnet: string) => {
    for (const { metadata, spec } of view.onTailnet(proxyGroupKind, tailnet))
      if (spec.type === "egress") enqueueGroup(metadata.name);
  };
  tailnets.onChange((tailnet, change) => change.of === "access" || enqueueGroupsOn(tailnet));
  // No poll reports a Tailscale Service that this operator made, since it knows of it already.
  ledger.onChange(({ before, after }) => {
    if (after?.claim?.addresses && !isEqual(before?.claim?.addresses, after.claim.addresses))
      enqueueGroupsOn(after.claim.tailnet);
  });
}

/** An egress group forwards the ports of the backing Services that name it. */
export function egressGroups(context: Context): GroupType {
  return {
    watches: (_, enqueueInBatch) => watchEntries(enqueueInBatch, context),
    async syncContents(pass) {
      await writeEntries(pass, context);
      return { configMap: () => groupConfigMap(pass.object, context.cluster.namespace, undefined) };
    },
  };
}
