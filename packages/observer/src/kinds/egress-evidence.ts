import { backingServiceInUse, egressGroupOf } from "@taildeck/reconcile/exposure/egress/backing-service";
import { progressOf } from "@taildeck/reconcile/exposure/egress/replicas";
import type { HaEgressEvidence } from "@taildeck/reconcile/kinds/service/health-egress";
import { formerAddressesOf } from "@taildeck/reconcile/kinds/service/health-forwarders";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import { entriesOf } from "@taildeck/reconcile/proxy/formats/egress-entries";
import { configMapName } from "@taildeck/reconcile/proxy/group/names";
import type { Snapshot } from "../sources/snapshot.ts";
import type { GroupEntry } from "./groups.ts";

type Evidence = Omit<HaEgressEvidence, "changedAt" | "network" | "exposureOf">;

export function egressEvidenceOf(
  service: Service,
  groupName: string,
  groups: ReadonlyMap<string, GroupEntry>,
  { caches, view, namespace }: Snapshot,
): Evidence {
  const candidates = view.egress.backingServicesFor(keyOf(service.metadata));
  const relay = backingServiceInUse(service, candidates);
  const slices = relay ? view.egress.slicesOf(keyOf(relay.metadata)) : [];
  const leading = slices.find(({ endpoints }) => endpoints?.length) ?? relay;
  const found = groups.get((leading && egressGroupOf(leading)) ?? groupName)?.diagnosis;
  const carrier = found?.group.spec.type === "egress" ? found : undefined;
  const configMap =
    carrier && caches.configMaps.get(keyOf({ namespace, name: configMapName(carrier.group) }));
  const entry = relay && entriesOf(configMap).get(relay.metadata.name);
  return { service, groupName, group: groups.get(groupName)?.diagnosis, relay, slices, carrier, entry };
}

/** The facts that show how far provisioning has come. A change in any of them restarts the grace period. */
export function egressMilestonesOf({ service, group, relay, carrier, entry, slices }: Evidence): unknown[] {
  return [
    service.spec,
    group?.group.metadata.uid,
    group?.blocker?.reason,
    relay?.metadata.resourceVersion,
    entry,
    entry &&
      carrier?.proxy?.replicas.map((replica) => [
        progressOf(replica, entry),
        formerAddressesOf(replica, entry, carrier.tailnet),
      ]),
    slices.map(({ endpoints }) => endpoints?.length),
  ];
}
