import { Annotation } from "@taildeck/reconcile/common";
import { backingServiceInUse, egressGroupOf, progressOf } from "@taildeck/reconcile/exposure";
import {
  type EgressGroupPlan,
  formerAddressesOf,
  type HaEgressEvidence,
} from "@taildeck/reconcile/kinds/service";
import { annotationOf, keyOf, type Service } from "@taildeck/reconcile/kubernetes";
import type { Round } from "./round.ts";

type Evidence = Omit<HaEgressEvidence, "changedAt" | "network" | "exposureOf">;

export function egressEvidenceOf(service: Service, plan: EgressGroupPlan, { view, groups }: Round): Evidence {
  const groupName = annotationOf(service, Annotation.proxyGroup) ?? "";
  const candidates = view.egress.backingServicesFor(keyOf(service.metadata));
  const backing = backingServiceInUse(service, candidates);
  const slices = backing ? view.egress.slicesOf(keyOf(backing.metadata)) : [];
  const leading = slices.find(({ endpoints }) => endpoints?.length) ?? backing;
  const found = groups.get((leading && egressGroupOf(leading)) ?? groupName)?.diagnosis;
  const carrier = found?.group.spec.type === "egress" ? found : undefined;
  const entry = backing && view.egress.entriesOn(carrier?.group.metadata.name).get(backing.metadata.name);
  const group = groups.get(groupName)?.diagnosis;
  return { service, plan, groupName, group, backing, slices, carrier, entry };
}

/** The facts that show how far provisioning has come. A change in any of them restarts the grace period. */
export function egressMilestonesOf({ service, group, backing, carrier, entry, slices }: Evidence): unknown[] {
  return [
    service.spec,
    group?.group.metadata.uid,
    group?.blocker?.reason,
    backing?.metadata.resourceVersion,
    entry,
    entry &&
      carrier?.proxy?.replicas.map((replica) => [
        progressOf(replica, entry),
        formerAddressesOf(replica, entry, carrier.tailnet),
      ]),
    slices.map(({ endpoints }) => endpoints?.length),
  ];
}
