// The lookups that several parts of the observer share, and that a `ClusterView` has no method for.

import { byRequestedHost } from "@taildeck/reconcile/cluster/indexes";
import { type Indexer, lookUp } from "@taildeck/reconcile/cluster/sources";
import { hostOf } from "@taildeck/reconcile/exposure/tailscale-service/claims";
import type { Event, KubeObject } from "@taildeck/reconcile/kubernetes/types";
import type { Caches } from "./caches.ts";

export const byNamespace: Indexer<KubeObject> = ({ metadata }) => [metadata.namespace];

const byInvolvedUid: Indexer<Event> = ({ involvedObject }) => [involvedObject.uid];

const eventCaches = {
  Service: "serviceEvents",
  Ingress: "ingressEvents",
  StatefulSet: "proxyEvents",
} as const;

export const eventsAbout = (caches: Caches, kind: keyof typeof eventCaches, uid = ""): Event[] =>
  lookUp(caches[eventCaches[kind]], byInvolvedUid, uid);

/** The objects that ask a ProxyGroup for this Tailscale Service. Unlike the view's `requestsFor`, it includes invalid ones. */
export const askingFor = ({ services, ingresses }: Caches, name: string) => ({
  services: lookUp(services, byRequestedHost.Service, hostOf(name)),
  ingresses: lookUp(ingresses, byRequestedHost.Ingress, hostOf(name)),
});
