import { byRequestedHost } from "@taildeck/reconcile/cluster/indexes";
import { Annotation, Finalizer } from "@taildeck/reconcile/common/names";
import { hasReadyEndpoint } from "@taildeck/reconcile/exposure/endpoints";
import { isToldToAdvertise } from "@taildeck/reconcile/exposure/health/hosts";
import type { OnGroupEvidence } from "@taildeck/reconcile/exposure/health/on-group";
import { intentOfIngress } from "@taildeck/reconcile/exposure/ingress-intent";
import { intentOf } from "@taildeck/reconcile/exposure/service-intent";
import { claimKey, claimRecords, parseClaim } from "@taildeck/reconcile/exposure/tailscale-service/claims";
import type { Placement } from "@taildeck/reconcile/health/group";
import type { HaServiceEvidence } from "@taildeck/reconcile/kinds/service/health-on-group";
import {
  annotationOf,
  hasFinalizer,
  isDeleting,
  keyOf,
  parseKey,
} from "@taildeck/reconcile/kubernetes/objects";
import type { Ingress, Service } from "@taildeck/reconcile/kubernetes/types";
import { hasApplied, isAdvertising } from "@taildeck/reconcile/proxy/group/replicas";
import { tagsOf, tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { pick } from "es-toolkit";
import { askingFor } from "../sources/lookups.ts";
import type { Snapshot } from "../sources/snapshot.ts";
import type { GroupEntry } from "./groups.ts";
import { networkOf } from "./network.ts";

type Groups = ReadonlyMap<string, GroupEntry>;

/** Routes are found by cluster IP, which works under either operator and after any edit of the Service. */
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

type Asker = { kind: "Service"; object: Service } | { kind: "Ingress"; object: Ingress };

/** The Services and Ingresses that ask a group for this name, with that group. */
function askersOf(name: string, { caches, view: { settings } }: Snapshot) {
  const { services, ingresses } = askingFor(caches, name);
  return [
    ...services.map((object) => ({ kind: "Service" as const, object, intent: intentOf(object, settings) })),
    ...ingresses.map((object) => ({
      kind: "Ingress" as const,
      object,
      intent: intentOfIngress(object, settings),
    })),
  ].flatMap(({ intent, ...asker }) =>
    intent.mode === "haIngress" && !isDeleting(asker.object) ? { ...asker, group: intent.group } : [],
  );
}

/**
 * Finds another object that wants the same name. As in the operators, the one that the ledger names wins, and
 * without a record neither does.
 */
function rivalOf(
  { kind, object }: Asker,
  tailnet: string,
  groups: Groups,
  snapshot: Snapshot,
): OnGroupEvidence["rival"] {
  const { caches, namespace, operator } = snapshot;
  const [host] = kind === "Service" ? byRequestedHost.Service(object) : byRequestedHost.Ingress(object);
  const name = `svc:${host}`;
  const key = claimKey({ tailnet, name });
  const ledger =
    operator.flavor === "official"
      ? undefined
      : caches.configMaps.get(keyOf({ namespace, name: claimRecords.configMapOf(key) }));
  const claim = parseClaim(ledger?.data?.[key]);
  // A name that a kube-apiserver group has is reported elsewhere, from the owners of its Tailscale Service.
  if (claim?.kind === "ProxyGroup") return undefined;
  if (claim) {
    const isOwn = claim.kind === kind && claim.holder === keyOf(object.metadata);
    return claim.releasing || isOwn
      ? undefined
      : { kind: claim.kind, ...parseKey(claim.holder), holds: true };
  }
  const rival = askersOf(name, snapshot).find((other) => {
    const group = groups.get(other.group)?.diagnosis.group;
    return other.object.metadata.uid !== object.metadata.uid && (!group || tailnetOf(group) === tailnet);
  });
  return rival && { kind: rival.kind, ...pick(rival.object.metadata, ["namespace", "name"]), holds: false };
}

export function onGroupEvidenceOf(
  asker: Asker,
  groupName: string,
  groups: Groups,
  snapshot: Snapshot,
): Omit<OnGroupEvidence, "placements" | "changedAt"> {
  const { id, settings } = snapshot.operator;
  const group = groups.get(groupName)?.diagnosis;
  const knowsTags = settings !== undefined || annotationOf(asker.object, Annotation.tags) !== undefined;
  return {
    groupName,
    group,
    rival: group && rivalOf(asker, tailnetOf(group.group), groups, snapshot),
    tags: knowsTags ? tagsOf(asker.object, settings ?? { proxyTags: [] }) : undefined,
    operatorId: id,
  };
}

export function haEvidenceOf(
  service: Service,
  groupName: string,
  groups: Groups,
  snapshot: Snapshot,
): Omit<HaServiceEvidence, "changedAt"> {
  return {
    ...onGroupEvidenceOf({ kind: "Service", object: service }, groupName, groups, snapshot),
    service,
    placements: placementsOf(service, groups),
    network: networkOf(snapshot),
  };
}

/** The facts that show how far provisioning has come. A change in any of them restarts the grace period. */
export function milestonesOf({
  group,
  placements,
  rival,
  recreatedAt,
  service,
  network,
  tags,
}: Omit<OnGroupEvidence, "changedAt"> & Partial<Pick<HaServiceEvidence, "service" | "network">>): unknown[] {
  const stages = placements.map(({ group: { proxy }, name, route, site }) => [
    name,
    route ?? site,
    proxy?.replicas.map((each) => [
      route && hasApplied(each, name, route),
      isToldToAdvertise(each, name),
      isAdvertising(each, name),
    ]),
  ]);
  const slices = (service && network?.slicesOf(keyOf(service.metadata))) ?? [];
  return [
    group?.group.metadata.uid,
    group?.blocker?.reason,
    rival,
    recreatedAt,
    tags,
    hasReadyEndpoint(slices),
    stages,
  ];
}
