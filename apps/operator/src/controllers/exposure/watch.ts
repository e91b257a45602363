import type { Informer } from "@taildeck/kube";
import { ConditionType, Label } from "@taildeck/reconcile/common";
import type { ProxyGroup } from "@taildeck/reconcile/crds";
import type { ClaimOwner, NameRequest, RequesterKind } from "@taildeck/reconcile/exposure";
import { proxyGroupKind } from "@taildeck/reconcile/kinds/proxy-group";
import {
  isDeleting,
  isPodReady,
  isTrue,
  type KubeObject,
  labelOf,
  type Secret,
} from "@taildeck/reconcile/kubernetes";
import { namesIn, proxyStateOf, tailnetOf } from "@taildeck/reconcile/proxy";
import { compact, isEqual } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import { type Enqueue, onChildChange, onSummaryChange } from "../../runtime/controller.ts";

/** Replicas report one after another. Waiting this long gathers their reports into one status write. */
export const gatherMs = 100;

/** What the objects that a group serves need to know of it. */
export const summaryOfGroup = (group: ProxyGroup) => [
  group.spec,
  isDeleting(group),
  isTrue(group, ConditionType.groupAvailable),
];

function summaryOf(secret: Secret | undefined) {
  const { podUid, fqdn, wantsNewKey, https, profile } = proxyStateOf(secret ?? {});
  return {
    replica: [podUid, fqdn, wantsNewKey, https === false, profile?.dnsSuffix],
    advertised: new Set(profile?.advertised),
  };
}

/** Enqueues only the objects of `kind` that a change affects, so that adding one costs the same however full its group is. */
export function watchTailscaleServices(
  kind: ClaimOwner["kind"],
  enqueue: Enqueue,
  { cluster, view, ledger, tailnets }: Context,
): void {
  const enqueueOwners = (owners: (ClaimOwner | undefined)[], afterMs?: number) => {
    for (const each of owners) if (each?.kind === kind) enqueue(each.holder, afterMs);
  };
  const enqueueOwnersOf = (group: ProxyGroup, names: Set<string>, afterMs?: number) => {
    for (const name of names) enqueueOwners([ledger.claim(tailnetOf(group), name)], afterMs);
  };
  const enqueueGroup = ({ metadata: { name } }: ProxyGroup) =>
    enqueueOwners([...view.requestsOnGroup(name), ...ledger.claimsOnGroup(name)]);

  /** Enqueues the objects that ask for these names, then those that ask for the names which those own, and so on. */
  const enqueueAskingFor = (...first: string[]) => {
    const names = new Set(first);
    for (const name of names) {
      const askers = view.requestsFor(name);
      enqueueOwners(askers);
      for (const claim of askers.flatMap((each) => ledger.claimsOwnedBy(each))) names.add(claim.name);
    }
  };

  // This finds the owners that were deleted while no operator ran.
  enqueueOwners(ledger.list().map(({ claim }) => claim));

  ledger.onChange(({ before, after }) => {
    const claim = before?.claim ?? after?.claim;
    // An owner's updates to its own claim affect no other object, unless the record turns unreadable or is mended.
    const isUpdate = before && after && !before.error && !after.error;
    if (!claim || (isUpdate && !claim.releasing && !after.claim?.releasing)) return;
    enqueueAskingFor(claim.name);
    // The owner is enqueued too, since the reply to a write may have been lost, and a successor may have left meanwhile.
    enqueueOwners([after?.claim]);
  });

  function watchRequests<T extends KubeObject>(
    cache: Informer<T>,
    requestIn: (object: T) => NameRequest | undefined,
  ) {
    onSummaryChange(cache, requestIn, ({ before, after }) => {
      for (const request of compact([before, after]).flatMap((object) => requestIn(object) ?? []))
        enqueueAskingFor(request.name, ...ledger.claimsOwnedBy(request).map(({ name }) => name));
    });
  }
  const requestWatches: Record<RequesterKind, () => void> = {
    Service: () => watchRequests(cluster.services, view.requestIn.Service),
    Ingress: () => watchRequests(cluster.ingresses, view.requestIn.Ingress),
  };
  for (const start of Object.values(requestWatches)) start();

  onSummaryChange(cluster.proxyGroups, summaryOfGroup, ({ object, before, after }) => {
    enqueueGroup(object);
    // Two requests for a name are duplicates only on one tailnet, and the group decides which tailnet that is.
    if (!before || !after)
      enqueueOwners(view.requestsOnGroup(object.metadata.name).flatMap(({ name }) => view.requestsFor(name)));
  });

  cluster.pods.onChange(({ object, before, after }) => {
    const group = view.groupOwning(object);
    if (group && Boolean(before && isPodReady(before)) !== Boolean(after && isPodReady(after)))
      enqueueGroup(group);
  });

  cluster.secrets.onChange(({ object, before, after }) => {
    const group = view.groupOwning(object);
    if (!group) return;
    const [was, is] = [summaryOf(before), summaryOf(after)];
    if (!isEqual(was.replica, is.replica)) return enqueueGroup(group);
    enqueueOwnersOf(group, was.advertised.symmetricDifference(is.advertised), gatherMs);
  });

  cluster.configMaps.onChange(({ object, before, after }) => {
    const group = view.groupOwning(object);
    if (group) enqueueOwnersOf(group, namesIn(before).difference(namesIn(after)));
  });

  onChildChange([cluster.secrets, cluster.roles, cluster.roleBindings], (child) => {
    if (child && labelOf(child, Label.domain)) enqueueOwners(ledger.claimsOfDomain(child.metadata.name));
  });

  tailnets.onChange((tailnet, change) => {
    if (change.of === "service") enqueueOwners(view.requestsFor(change.name));
    if (change.of !== "access") return;
    view.onTailnet(proxyGroupKind, tailnet).forEach(enqueueGroup);
    enqueueOwners(ledger.claimsOnTailnet(tailnet));
  });
}
