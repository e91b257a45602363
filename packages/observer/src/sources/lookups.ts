// The lookups that several parts of the observer share, and that a `ClusterView` has no method for.

import { byRequestedHost, type Indexer, lookUp } from "@taildeck/reconcile/cluster";
import { hostOf } from "@taildeck/reconcile/exposure";
import type { Event, KubeObject } from "@taildeck/reconcile/kubernetes";
import type { Caches } from "./caches.ts";

export const byNamespace: Indexer<KubeObject> = ({ metadata }) => [metadata.namespace];

const byInvolvedUid: Indexer<Event> = ({ involvedObject }) => [involvedObject.uid];

type EventSubject = "Service" | "Ingress" | "StatefulSet";

export const eventsOn = (caches: Caches, kind: EventSubject) =>
  ({ Service: caches.serviceEvents, Ingress: caches.ingressEvents, StatefulSet: caches.proxyEvents })[kind];

export const eventsAbout = (caches: Caches, kind: EventSubject, uid = ""): Event[] =>
  lookUp(eventsOn(caches, kind), byInvolvedUid, uid);

/** The objects that ask a ProxyGroup for this Tailscale Service. Unlike the view's `requestsFor`, it includes invalid ones. */
export const askingFor = ({ services, ingresses }: Caches, name: string) => ({
  services: lookUp(services, byRequestedHost.Service, hostOf(name)),
  ingresses: lookUp(ingresses, byRequestedHost.Ingress, hostOf(name)),
});
