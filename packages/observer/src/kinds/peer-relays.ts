import {
  diagnosePeerRelay,
  type LoadBalancer,
  type PeerRelay,
  peerRelayParent,
  peerRelayPlanner,
} from "@taildeck/reconcile/kinds/peer-relay";
import type { Service } from "@taildeck/reconcile/kubernetes";
import { maxBy } from "es-toolkit";
import { eventsAbout } from "../sources/lookups.ts";
import type { Progress } from "../sources/snapshot.ts";
import type { PeerRelayRow } from "../views/peer-relay.ts";
import { examineDeviceSet } from "./device-sets.ts";
import type { Entry } from "./kind-rows.ts";
import type { Round } from "./round.ts";

function loadBalancerOf(service: Service, { caches }: Round): LoadBalancer {
  const events = eventsAbout(caches, "Service", service.metadata.uid);
  const last = maxBy(events, ({ metadata }) => Number(metadata.resourceVersion));
  return { service, warning: last?.type === "Warning" ? last.message : undefined };
}

export function peerRelayEntryOf(
  relay: PeerRelay,
  before: Progress | undefined,
  round: Round,
): Entry<PeerRelayRow> {
  const { services } = round.view.childrenOf(peerRelayParent(relay));
  const facts = new Map(services.map(({ metadata, status }) => [metadata.uid, status?.loadBalancer]));
  const { evidence, entryWith } = examineDeviceSet(peerRelayPlanner, relay, before, round, facts);
  const loadBalancers = new Map(services.map((each) => [each.metadata.name, loadBalancerOf(each, round)]));
  const diagnosis = diagnosePeerRelay({ ...evidence, relay, loadBalancers }, round.clock);
  return entryWith(diagnosis, { addresses: diagnosis.addresses, proxyClass: relay.spec.proxyClass || null });
}
