import {
  byBackendOrNamespace,
  byRequestedHost,
  type ClusterView,
  type Indexer,
  lookUp,
} from "@taildeck/reconcile/cluster";
import { ParentType, serviceRecreatedReason } from "@taildeck/reconcile/common";
import { egressGroupOf, serviceKeyOfSlice, userKeyOf } from "@taildeck/reconcile/exposure";
import { type KindName, kindOfParent, kinds } from "@taildeck/reconcile/kinds";
import { nameserverName } from "@taildeck/reconcile/kinds/dns-config";
import { isConditionsKey, parseConditions } from "@taildeck/reconcile/kinds/ingress";
import { serviceKeyOfDnsName } from "@taildeck/reconcile/kinds/service";
import {
  type ConfigMap,
  type EndpointSlice,
  type KubeObject,
  keyOf,
  type Service,
} from "@taildeck/reconcile/kubernetes";
import { type Parent, parentFor } from "@taildeck/reconcile/proxy";
import { compact, isEqual } from "es-toolkit";
import { observedKinds } from "../kinds/table.ts";
import { type Caches, cacheOf } from "../sources/caches.ts";
import { askingFor, byNamespace, eventsOn } from "../sources/lookups.ts";
import { serviceKind } from "../views/rows.ts";
import type { DirtySet } from "./dirty-set.ts";
import { namesChangedBetween } from "./group-secret-changes.ts";

/** Finds the ExternalName Services that stand for a Service, by its key. */
const byAliasedService: Indexer<Service> = ({ spec }) => [serviceKeyOfDnsName(spec.externalName)];

const byAddress: Indexer<EndpointSlice> = ({ endpoints }) =>
  (endpoints ?? []).map(({ addresses }) => addresses[0]);

/** The Ingresses whose conditions differ between two versions of one of the ledger's ConfigMaps. */
function ingressesReportedOn(before: ConfigMap | undefined, after: ConfigMap | undefined): string[] {
  const [was, is] = [before?.data ?? {}, after?.data ?? {}];
  return Object.keys({ ...was, ...is })
    .filter((key) => was[key] !== is[key] && isConditionsKey(key))
    .flatMap((key) => parseConditions(is[key] ?? was[key])?.ingress ?? []);
}

/** Marks the objects that each change in a cache can affect. It reads no setting of the view but the namespace. */
export function trackChanges(caches: Caches, view: ClusterView, dirty: () => DirtySet): void {
  function mark(kind: KindName, objects: KubeObject[]) {
    for (const { metadata } of objects) dirty().objects[kind].add(keyOf(metadata));
  }
  function markEverything() {
    dirty().everything = true;
  }
  function markProxiesOf(parent: Parent) {
    for (const { metadata } of view.childrenOf(parent).statefulSets) dirty().proxies.add(metadata.name);
  }
  function markOwner({ object }: { object: KubeObject }) {
    const parent = view.parentOf(object);
    if (!parent) return;
    markProxiesOf(parent);
    const kind = kindOfParent(parent);
    if (kind) mark(kind.name, compact([view.ownerOf(kind, parent)]));
  }
  function markAskingFor(name: string) {
    const { services, ingresses } = askingFor(caches, name);
    mark("Service", services);
    mark("Ingress", ingresses);
  }
  function markServiceAndUsers(key: string) {
    // An alias may itself have aliases. The set keeps a cycle of them from looping forever.
    const keys = new Set([key]);
    for (const each of keys) {
      dirty().objects.Service.add(each);
      for (const { metadata } of lookUp(caches.services, byAliasedService, each)) keys.add(keyOf(metadata));
    }
    mark("Ingress", lookUp(caches.ingresses, byBackendOrNamespace, key));
  }
  function markUsersOfSlices(slices: (EndpointSlice | undefined)[]) {
    for (const key of compact(compact(slices).map(serviceKeyOfSlice))) markServiceAndUsers(key);
  }
  /** A Service or Ingress affects those that ask for the same hostname, and the policies of its namespace. */
  function markPeers<T extends KubeObject>(hostsOf: Indexer<T>, object: T, before: T | undefined) {
    for (const host of compact(compact([object, before]).flatMap(hostsOf))) markAskingFor(`svc:${host}`);
    mark(
      "ProxyGroupPolicy",
      lookUp<KubeObject>(caches.proxyGroupPolicies, byNamespace, object.metadata.namespace ?? ""),
    );
  }

  for (const kind of kinds) {
    cacheOf<KubeObject>(caches, kind).onChange(({ object }) => {
      mark(kind.name, [object]);
      if ("parentLabels" in kind) markProxiesOf(parentFor(kind.parentLabels, object));
      if (observedKinds[kind.name].affectsEverything) markEverything();
    });
  }
  caches.services.onChange(({ object, before }) => {
    markServiceAndUsers(keyOf(object.metadata));
    markPeers(byRequestedHost.Service, object, before);
    markOwner({ object });
    if (keyOf(object.metadata) === view.keyOf(nameserverName)) mark("DNSConfig", caches.dnsConfigs.list());
  });
  caches.ingresses.onChange(({ object, before }) => markPeers(byRequestedHost.Ingress, object, before));
  caches.nameserverPods.onChange(() => mark("DNSConfig", caches.dnsConfigs.list()));
  for (const cache of [caches.admissionPolicies, caches.admissionBindings])
    cache.onChange(() => mark("ProxyGroupPolicy", caches.proxyGroupPolicies.list()));
  caches.endpointSlices.onChange(({ object, before }) => markUsersOfSlices([object, before]));
  caches.backendPods.onChange(({ object, before, after }) => {
    // Most changes are to a Pod's status, of which only its addresses and readiness are kept.
    const [was, is] = [before, after].map((pod) => [pod?.ips, pod?.ready, pod?.metadata.labels]);
    if (!isEqual(was, is))
      markUsersOfSlices(object.ips.flatMap((ip) => lookUp(caches.endpointSlices, byAddress, ip)));
  });
  caches.namespaces.onChange(({ object, before }) => {
    if (before && !isEqual(before.metadata.labels, object.metadata.labels)) markEverything();
  });
  for (const cache of [caches.services, caches.endpointSlices])
    cache.onChange(({ object }) => egressGroupOf(object) && dirty().objects.Service.add(userKeyOf(object)));
  caches.statefulSets.onChange(({ object }) => dirty().proxies.add(object.metadata.name));
  caches.proxyEvents.onChange(({ object }) => dirty().proxies.add(object.involvedObject.name ?? ""));
  caches.pods.onChange(markOwner);
  caches.secrets.onChange(({ object, before, after }) => {
    const parent = view.parentOf(object);
    const names = parent?.type === ParentType.group && before && after && namesChangedBetween(before, after);
    if (!names) return markOwner({ object });
    markProxiesOf(parent);
    for (const name of names) {
      dirty().published.add(name);
      markAskingFor(name);
    }
  });
  for (const kind of serviceKind.options) {
    eventsOn(caches, kind).onChange(({ object: { reason, involvedObject } }) => {
      const { namespace, name = "" } = involvedObject;
      if (reason === serviceRecreatedReason) dirty().objects[kind].add(keyOf({ namespace, name }));
    });
  }
  caches.configMaps.onChange((change) => {
    markOwner(change);
    for (const key of ingressesReportedOn(change.before, change.after)) dirty().objects.Ingress.add(key);
    // The ledger decides between duplicates.
    dirty().unsettled = true;
  });
  for (const rare of [caches.priorityClasses, caches.ingressClasses, caches.networkPolicies])
    rare.onChange(markEverything);
}
