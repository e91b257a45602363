import { serviceRecreatedReason } from "@taildeck/reconcile/common/names";
import { egressGroupOf, userKeyOf } from "@taildeck/reconcile/exposure/egress/backing-service";
import { serviceKeyOfSlice } from "@taildeck/reconcile/exposure/endpoints";
import { connectorParent } from "@taildeck/reconcile/kinds/connector/proxy";
import { isConditionsKey, parseConditions } from "@taildeck/reconcile/kinds/ingress/conditions";
import { peerRelayParent } from "@taildeck/reconcile/kinds/peer-relay/names";
import { recorderParent } from "@taildeck/reconcile/kinds/recorder/names";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { ConfigMap, KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { ingressParent, parentKey, parentOf, serviceParent } from "@taildeck/reconcile/proxy/parent";
import type { PollResult } from "@taildeck/tailscale/poller";
import { compact, isEqual } from "es-toolkit";
import { askedNameOf, askedNameOfIngress, type Caches, type Indexes } from "../sources/caches.ts";
import { namesChangedBetween } from "./group-secret-changes.ts";

/** The objects that have to be diagnosed again in the next round. */
export class DirtySet {
  everything = false;
  /** Set every few seconds, for objects with a step under way that time alone can turn into a fault. */
  waiting = false;
  /** Covers every object that is not Healthy, because a newer reading can settle it even if nothing in it changed. */
  unsettled = false;
  /** Covers every proxy, and the Services that depend on devices directly. */
  devices = false;
  /** Every Connector, Recorder and PeerRelay. */
  deviceSets = false;
  policies = false;
  /** By `namespace/name`. */
  readonly services = new Set<string>();
  readonly ingresses = new Set<string>();
  /** By StatefulSet name. */
  readonly proxies = new Set<string>();
  readonly groups = new Set<string>();
  /** Tailnets whose Tailscale Services changed. */
  readonly tailnets = new Set<string>();
  /** Tailscale Services whose hosts were read, or that a replica carries differently. */
  readonly published = new Set<string>();

  addPollResult(tailnet: string, { source, name, changed }: PollResult): void {
    if (source === "routes") {
      this.deviceSets = true;
      return;
    }
    if (source === "hosts" && name) this.published.add(name);
    else if (source === "devices") this.devices = true;
    else if (changed) this.tailnets.add(tailnet);
    if (source !== "hosts") this.unsettled = true;
  }
}

/** The Ingresses whose conditions differ between two versions of one of the ledger's ConfigMaps. */
function ingressesReportedOn(before: ConfigMap | undefined, after: ConfigMap | undefined): string[] {
  const [was, is] = [before?.data ?? {}, after?.data ?? {}];
  return Object.keys({ ...was, ...is })
    .filter((key) => was[key] !== is[key] && isConditionsKey(key))
    .flatMap((key) => parseConditions(is[key] ?? was[key])?.ingress ?? []);
}

/** Marks the objects that each change in a cache can affect. */
export function trackChanges(caches: Caches, indexes: Indexes, dirty: () => DirtySet): void {
  const addProxiesOf = (key: string) => {
    for (const { metadata } of indexes.statefulSetsOfParent(key)) dirty().proxies.add(metadata.name);
  };
  const addIngresses = (ingresses: KubeObject[]) => {
    for (const { metadata } of ingresses) dirty().ingresses.add(keyOf(metadata));
  };
  const addOwner = ({ object }: { object: KubeObject }) => {
    const parent = parentOf(object);
    if (!parent) return;
    addProxiesOf(parentKey(parent));
    addIngresses(indexes.ingressesAsParent(parentKey(parent)));
    if (parent.type === "proxygroup") dirty().groups.add(parent.name);
  };

  const addAskers = (...names: (string | undefined)[]) => {
    for (const name of compact(names)) {
      for (const { metadata } of indexes.servicesAskingFor(name)) dirty().services.add(keyOf(metadata));
      addIngresses(indexes.ingressesAskingFor(name));
    }
  };
  const addService = (key: string) => {
    // An alias may itself have aliases. The set keeps a cycle of them from looping forever.
    const named = new Set([key]);
    for (const each of named) {
      dirty().services.add(each);
      for (const { metadata } of indexes.aliasesOf(each)) named.add(keyOf(metadata));
    }
    addIngresses(indexes.ingressesWithBackend(key));
  };

  caches.services.onChange(({ object, before }) => {
    addService(keyOf(object.metadata));
    // Objects that ask for the same name may now be duplicates, or no longer be.
    addAskers(askedNameOf(object), before && askedNameOf(before));
    addProxiesOf(parentKey(serviceParent(object)));
    if (parentOf(object)?.type === "peerrelay") dirty().deviceSets = true;
  });
  caches.ingresses.onChange(({ object, before }) => {
    addIngresses([object]);
    addAskers(askedNameOfIngress(object), before && askedNameOfIngress(before));
    addProxiesOf(parentKey(ingressParent(object)));
  });
  for (const [cache, asParent] of [
    [caches.connectors, connectorParent],
    [caches.recorders, recorderParent],
    [caches.peerRelays, peerRelayParent],
  ] as const) {
    cache.onChange(({ object }) => {
      dirty().deviceSets = true;
      addProxiesOf(parentKey(asParent(object)));
    });
  }
  for (const cache of [caches.proxyGroupPolicies, caches.admissionPolicies, caches.admissionBindings]) {
    cache.onChange(() => {
      dirty().policies = true;
    });
  }
  for (const cache of [caches.services, caches.ingresses]) {
    cache.onChange(({ object }) => {
      dirty().policies ||= indexes.policiesIn(object.metadata.namespace ?? "").length > 0;
    });
  }
  caches.endpointSlices.onChange(({ object, before }) => {
    for (const key of [object, before].flatMap((each) => (each && serviceKeyOfSlice(each)) ?? []))
      addService(key);
  });
  caches.backendPods.onChange(({ object, before, after }) => {
    // Most changes are to a Pod's status, of which only its addresses and readiness are kept.
    const [was, is] = [before, after].map((pod) => [pod?.ips, pod?.ready, pod?.metadata.labels]);
    if (isEqual(was, is)) return;
    const slices = object.ips.flatMap(indexes.slicesWithAddress);
    for (const key of compact(slices.map(serviceKeyOfSlice))) addService(key);
  });
  caches.namespaces.onChange(({ object, before }) => {
    const isRelabelled = before !== undefined && !isEqual(before.metadata.labels, object.metadata.labels);
    dirty().everything ||= isRelabelled;
  });
  for (const cache of [caches.services, caches.endpointSlices])
    cache.onChange(({ object }) => egressGroupOf(object) && dirty().services.add(userKeyOf(object)));
  caches.statefulSets.onChange(({ object }) => dirty().proxies.add(object.metadata.name));
  caches.proxyEvents.onChange(({ object }) => dirty().proxies.add(object.involvedObject.name ?? ""));
  caches.pods.onChange(addOwner);
  caches.secrets.onChange(({ object, before, after }) => {
    const parent = parentOf(object);
    const names = parent?.type === "proxygroup" && before && after && namesChangedBetween(before, after);
    if (!names) return addOwner({ object });
    addProxiesOf(parentKey(parent));
    for (const name of names) {
      dirty().published.add(name);
      addAskers(name.toLowerCase());
    }
  });
  for (const [events, keys] of [
    [caches.serviceEvents, "services"],
    [caches.ingressEvents, "ingresses"],
  ] as const) {
    events.onChange(({ object: { reason, involvedObject } }) => {
      const { namespace, name = "" } = involvedObject;
      if (reason === serviceRecreatedReason) dirty()[keys].add(keyOf({ namespace, name }));
    });
  }
  caches.configMaps.onChange((change) => {
    addOwner(change);
    for (const key of ingressesReportedOn(change.before, change.after)) dirty().ingresses.add(key);
    // The ledger decides between duplicates.
    dirty().unsettled = true;
  });
  for (const rare of [
    caches.proxyGroups,
    caches.proxyClasses,
    caches.priorityClasses,
    caches.ingressClasses,
    caches.networkPolicies,
    caches.tailnets,
  ]) {
    rare.onChange(() => {
      dirty().everything = true;
    });
  }
}
