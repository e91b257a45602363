// The evidence for Connectors, Recorders and PeerRelays.

import { type Connector, connectors } from "@taildeck/reconcile/crds/connector";
import { type Recorder, recorders } from "@taildeck/reconcile/crds/recorder";
import type {
  DeviceSet,
  DeviceSetDiagnosis,
  DeviceSetEvidence,
  DeviceSetKind,
} from "@taildeck/reconcile/health/device-set";
import { diagnoseConnector } from "@taildeck/reconcile/kinds/connector/health";
import { connectorParent } from "@taildeck/reconcile/kinds/connector/proxy";
import { type PeerRelay, peerRelays } from "@taildeck/reconcile/kinds/peer-relay/crd";
import { diagnosePeerRelay, type LoadBalancer } from "@taildeck/reconcile/kinds/peer-relay/health";
import { peerRelayParent } from "@taildeck/reconcile/kinds/peer-relay/names";
import { diagnoseRecorder } from "@taildeck/reconcile/kinds/recorder/health";
import { recorderTags } from "@taildeck/reconcile/kinds/recorder/kind";
import { recorderParent } from "@taildeck/reconcile/kinds/recorder/names";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import { classNameInSpec } from "@taildeck/reconcile/proxy/class-selection";
import { type Parent, parentKey } from "@taildeck/reconcile/proxy/parent";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { compact, maxBy } from "es-toolkit";
import { progress, type Snapshot } from "../sources/snapshot.ts";
import { shownTailnet } from "../sources/tailnets.ts";
import type { Change } from "../views/common.ts";
import type { ConnectorRow } from "../views/connector.ts";
import type { DeviceSetRow } from "../views/device-set.ts";
import type { PeerRelayRow } from "../views/peer-relay.ts";
import type { RecorderRow } from "../views/recorder.ts";
import { classEvidenceOf } from "./groups.ts";
import { type Entry, KindRows } from "./kind-rows.ts";
import type { ProxyEntry } from "./proxies.ts";
import { shownHealth } from "./verdict.ts";

/** A snapshot in which the proxies have been diagnosed. */
type SnapshotWithProxies = Snapshot & { proxies: ReadonlyMap<string, ProxyEntry> };

/** A change in `facts` restarts the grace period, which gives the operator time to act on it. */
function examine(
  kind: DeviceSetKind,
  object: DeviceSet,
  { parent, facts }: { parent: Parent; facts?: unknown },
  before: Entry<DeviceSetRow> | undefined,
  snapshot: SnapshotWithProxies,
) {
  const { indexes, tailnets, proxies, operator, unreadable } = snapshot;
  const { name, uid = "", generation, creationTimestamp = "" } = object.metadata;
  const [statefulSet] = indexes.statefulSetsOfParent(parentKey(parent));
  const proxy = statefulSet && proxies.get(statefulSet.metadata.name)?.diagnosis;
  const tailnet = tailnets.evidence(shownTailnet(tailnetOf(object)));
  const wanted = classEvidenceOf(classNameInSpec(object), snapshot);
  const told = proxy?.replicas.map(({ config }) => config?.advertiseRoutes);
  const stage = progress(
    before?.progress,
    [generation, told, tailnet.unusable, wanted.proxyClass?.metadata.resourceVersion, facts],
    snapshot,
  );
  const evidence: DeviceSetEvidence = { tailnet, proxy, class: wanted, changedAt: stage.changedAt };

  const entryWith = <Own extends object>(
    { verdict, serving, applied, replicas }: DeviceSetDiagnosis,
    own: Own,
  ) => ({
    progress: stage,
    row: {
      name,
      uid,
      tailnet: tailnet.name,
      health: shownHealth(kind, object, verdict, before?.row.health, snapshot),
      serving: unreadable ? null : serving,
      applied: unreadable ? null : applied,
      replicas,
      proxy: statefulSet?.metadata.name ?? null,
      tags: object.spec.tags ?? operator.settings?.proxyTags ?? [],
      createdAt: creationTimestamp,
      ...own,
    },
  });
  return { evidence, entryWith };
}

function connectorEntryOf(
  connector: Connector,
  before: Entry<ConnectorRow> | undefined,
  snapshot: SnapshotWithProxies,
): Entry<ConnectorRow> {
  const { evidence, entryWith } = examine(
    "Connector",
    connector,
    { parent: connectorParent(connector) },
    before,
    snapshot,
  );
  const { name, routes } = snapshot.tailnets.evidence(evidence.tailnet.name);
  const diagnosis = diagnoseConnector({ ...evidence, connector, routes }, snapshot.clock);
  if (diagnosis.awaitsRoutes) snapshot.tailnets.poller(name)?.readSoon("routes");
  const { subnetRouter, exitNode, appConnector } = connector.spec;
  return entryWith(diagnosis, {
    roles: compact([
      subnetRouter && "subnet-router",
      exitNode && "exit-node",
      appConnector && "app-connector",
    ] as const),
    routes: diagnosis.routes,
    proxyClass: evidence.class.name ?? null,
  });
}

function recorderEntryOf(
  recorder: Recorder,
  before: Entry<RecorderRow> | undefined,
  snapshot: SnapshotWithProxies,
): Entry<RecorderRow> {
  const { caches, namespace, clock } = snapshot;
  const { evidence, entryWith } = examine(
    "Recorder",
    recorder,
    { parent: recorderParent(recorder) },
    before,
    snapshot,
  );
  const hasSecret = (name: string) => caches.secrets.get(keyOf({ namespace, name })) !== undefined;
  const { storage: { s3 } = {}, enableUI } = recorder.spec;
  const hosts = compact(evidence.proxy?.replicas.map(({ state }) => state?.fqdn) ?? []);
  return entryWith(diagnoseRecorder({ ...evidence, recorder, namespace, hasSecret }, clock), {
    tags: recorderTags(recorder),
    s3: s3
      ? {
          endpoint: s3.endpoint || null,
          bucket: s3.bucket || null,
          credentialsSecret: s3.credentials?.secret?.name || null,
        }
      : null,
    urls: enableUI ? hosts.map((host) => `https://${host}`) : null,
  });
}

function loadBalancerOf(service: Service, { indexes }: Snapshot): LoadBalancer {
  const events = indexes.eventsOf.Service(service.metadata.uid ?? "");
  const last = maxBy(events, ({ metadata }) => Number(metadata.resourceVersion));
  return { service, warning: last?.type === "Warning" ? last.message : undefined };
}

function peerRelayEntryOf(
  relay: PeerRelay,
  before: Entry<PeerRelayRow> | undefined,
  snapshot: SnapshotWithProxies,
): Entry<PeerRelayRow> {
  const parent = peerRelayParent(relay);
  const services = snapshot.indexes
    .servicesOfParent(parentKey(parent))
    .filter(({ metadata }) => metadata.namespace === snapshot.namespace);
  const facts = new Map(services.map(({ metadata, status }) => [metadata.uid, status?.loadBalancer]));
  const { evidence, entryWith } = examine("PeerRelay", relay, { parent, facts }, before, snapshot);
  const loadBalancers = new Map(services.map((each) => [each.metadata.name, loadBalancerOf(each, snapshot)]));
  const diagnosis = diagnosePeerRelay({ ...evidence, relay, loadBalancers }, snapshot.clock);
  return entryWith(diagnosis, { addresses: diagnosis.addresses, proxyClass: evidence.class.name ?? null });
}

export class DeviceSets {
  readonly connectors = new KindRows<ConnectorRow>(connectors);
  readonly recorders = new KindRows<RecorderRow>(recorders);
  readonly peerRelays = new KindRows<PeerRelayRow>(peerRelays);
  readonly kinds: KindRows<DeviceSetRow>[] = [this.connectors, this.recorders, this.peerRelays];

  update(snapshot: SnapshotWithProxies): Change[] {
    const { caches, tailnets } = snapshot;
    const changes = [
      ...this.connectors.update(caches.connectors, (each, before) =>
        connectorEntryOf(each, before, snapshot),
      ),
      ...this.recorders.update(caches.recorders, (each, before) => recorderEntryOf(each, before, snapshot)),
      ...this.peerRelays.update(caches.peerRelays, (each, before) =>
        peerRelayEntryOf(each, before, snapshot),
      ),
    ];
    const routed = new Set(
      this.connectors.rows.flatMap(({ routes, tailnet }) => (routes.length ? tailnet : [])),
    );
    for (const name of tailnets.names) {
      const poller = tailnets.poller(name);
      if (poller) poller.lists.routes.isFollowed = routed.has(name);
    }
    return changes;
  }
}
