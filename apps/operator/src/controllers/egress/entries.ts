// The egress Services' part in their group's pass.
import { egressFiles, planEntries, unresolvedNames } from "@taildeck/reconcile/ha-egress/plan";
import { egressGroupOf } from "@taildeck/reconcile/ha-egress/relay";
import { isDeleting, keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { childMetadata, configMapName, tailnetOf } from "@taildeck/reconcile/proxy-group/names";
import type { ProxyGroup } from "@taildeck/reconcile/schemas/proxy-group";
import type { Context } from "../../context.ts";
import { onlyStatusDiffers } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";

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
  const sightings = unresolvedNames(entries, cluster.replicasOf(group)).flatMap(
    (target) => link?.deviceIdOf(target) ?? link?.knownService(`svc:${target.split(".")[0]}`)?.addrs ?? [],
  );
  const binaryData = egressFiles(entries, sightings, cluster.configMapOf(group));
  const metadata = childMetadata(group, cluster.namespace, configMapName(group));
  if (binaryData) await pass.ensure(cluster.configMaps, { metadata, binaryData });
}

export function watchEntries(
  wakeGroup: (name: string) => void,
  { cluster, relays, tailnets }: Context,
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
  tailnets.onChange((tailnet, change) => {
    if (change.of === "probes") return;
    for (const { metadata, spec } of cluster.groupsByTailnet(tailnet))
      if (spec.type === "egress") wakeGroup(metadata.name);
  });
}
