import { claimKey, ledgerNameOf, parseClaim } from "@taildeck/reconcile/ha-service/claims";
import type { HaEvidence, Placement } from "@taildeck/reconcile/health/ha-service";
import { isToldToAdvertise } from "@taildeck/reconcile/health/hosts";
import {
  annotationOf,
  hasFinalizer,
  isDeleting,
  keyOf,
  parseKey,
} from "@taildeck/reconcile/kubernetes/objects";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import { Annotation, Finalizer } from "@taildeck/reconcile/names";
import { tailnetOf } from "@taildeck/reconcile/proxy-group/names";
import { hasApplied, isAdvertising } from "@taildeck/reconcile/proxy-group/replicas";
import { hasReadyEndpoint } from "@taildeck/reconcile/service/endpoints";
import { intentOf, tagsOf, tailscaleServiceNameOf } from "@taildeck/reconcile/service/intent";
import type { GroupEntry } from "./groups.ts";
import { fallbackSettings } from "./operator.ts";
import type { Scene } from "./scene.ts";

type Groups = ReadonlyMap<string, GroupEntry>;

/** Routes are found by cluster IP, which holds under either operator and after any edit of the Service. */
function placementsOf(service: Service, groups: Groups): Placement[] {
  // Without the finalizer, it has only inherited the address of a Service that is gone.
  if (!hasFinalizer(service, Finalizer.haService)) return [];
  const placements: Placement[] = [];
  for (const { routes, diagnosis } of groups.values()) {
    for (const { name, route } of routes?.get(service.spec.clusterIP ?? "") ?? [])
      placements.push({ group: diagnosis, name, route });
  }
  return placements;
}

/** As the operators decide it: whoever the ledger names wins, and with no entry there nobody does. */
function rivalOf(service: Service, tailnet: string, groups: Groups, scene: Scene): HaEvidence["rival"] {
  const { caches, indexes, namespace, operator } = scene;
  const name = tailscaleServiceNameOf(service);
  const key = claimKey({ tailnet, name });
  const ledger =
    operator.flavor === "official"
      ? undefined
      : caches.configMaps.get(keyOf({ namespace, name: ledgerNameOf(key) }));
  const claim = parseClaim(ledger?.data?.[key]);
  if (claim) {
    return claim.releasing || claim.holder === keyOf(service.metadata)
      ? undefined
      : { ...parseKey(claim.holder), holds: true };
  }
  const rival = indexes.servicesAskingFor(name.toLowerCase()).find((other) => {
    const intent = intentOf(other, operator.settings ?? fallbackSettings);
    if (other.metadata.uid === service.metadata.uid || isDeleting(other) || intent.mode !== "haIngress")
      return false;
    const group = groups.get(intent.group)?.diagnosis.group;
    return !group || tailnetOf(group) === tailnet;
  });
  return rival && { namespace: rival.metadata.namespace, name: rival.metadata.name, holds: false };
}

export function haEvidenceOf(
  service: Service,
  groupName: string,
  groups: Groups,
  scene: Scene,
): Omit<HaEvidence, "changedAt"> {
  const { id, settings } = scene.operator;
  const group = groups.get(groupName)?.diagnosis;
  const placements = placementsOf(service, groups);
  const name = tailscaleServiceNameOf(service);
  const isUncontested =
    scene.indexes.servicesAskingFor(name.toLowerCase()).length === 1 &&
    placements.some((each) => each.group === group && each.name === name);
  const knowsTags = settings !== undefined || annotationOf(service, Annotation.tags) !== undefined;
  return {
    service,
    groupName,
    group,
    placements,
    rival: group && !isUncontested ? rivalOf(service, tailnetOf(group.group), groups, scene) : undefined,
    slices: scene.indexes.slicesOfService(keyOf(service.metadata)),
    tags: knowsTags ? tagsOf(service, settings ?? { proxyTags: [] }) : undefined,
    operatorId: id,
  };
}

/** Each change in these is a step forward or back, after which the next step gets its full grace period. */
export function milestonesOf({
  group,
  placements,
  rival,
  slices,
  tags,
}: Omit<HaEvidence, "changedAt">): unknown[] {
  const stages = placements.map(({ group: { proxy }, name, route }) => [
    name,
    route,
    proxy?.replicas.map((each) => [
      hasApplied(each, name, route),
      isToldToAdvertise(each, name),
      isAdvertising(each, name),
    ]),
  ]);
  return [group?.group.metadata.uid, group?.blocker?.reason, rival, tags, hasReadyEndpoint(slices), stages];
}
