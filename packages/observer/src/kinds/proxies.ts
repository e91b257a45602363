import { Stamp } from "@taildeck/reconcile/common/names";
import type { DeviceSet } from "@taildeck/reconcile/health/device-set";
import { excerptOrNull, type Finding, healthy, plural } from "@taildeck/reconcile/health/finding";
import { isRollingOut, type ProxyEvidence } from "@taildeck/reconcile/health/pod";
import {
  diagnoseProxy,
  type ProxyDiagnosis,
  type ReplicaDiagnosis,
  summarizeProxy,
} from "@taildeck/reconcile/health/proxy";
import { dated } from "@taildeck/reconcile/health/since";
import { diagnoseRecorderPods } from "@taildeck/reconcile/kinds/recorder/health";
import { annotationOf, isDeleting, keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { PodSpec, StatefulSet } from "@taildeck/reconcile/kubernetes/types";
import {
  classNameInSpec,
  classNameOfGroup,
  classNameOfParent,
} from "@taildeck/reconcile/proxy/class-selection";
import { proxyContainerOf, proxyStatusOf } from "@taildeck/reconcile/proxy/container";
import { type Parent, parentKey } from "@taildeck/reconcile/proxy/parent";
import { isRunning } from "@taildeck/reconcile/proxy/replica";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { isUpToDate } from "@taildeck/reconcile/proxy/workload";
import { maxBy, range, upperFirst } from "es-toolkit";
import { type Progress, progress, type Snapshot } from "../sources/snapshot.ts";
import { shownTailnet } from "../sources/tailnets.ts";
import { defaultTailnetName, type ProxyRow, type ReplicaView } from "../views/rows.ts";

export interface ProxyEntry {
  row: ProxyRow;
  diagnosis: ProxyDiagnosis;
  /** By ordinal. */
  progress: Progress[];
}

/** Far above real use; a mistyped count must not exhaust the console's memory. */
const maxReplicasShown = 1_000;

const parentKinds = new Map([
  ["svc", "Service"],
  ["proxygroup", "ProxyGroup"],
  ["peerrelay", "PeerRelay"],
]);

function notSupported(what: string): Finding {
  return {
    status: "Unknown",
    reason: "NotSupported",
    message: `Taildeck does not serve or diagnose ${what}. This one works only if the official operator serves it.`,
    fix: "Check it from a device on the tailnet, and keep the official operator for as long as you need it.",
  };
}

function parentIsGone(kind: string): Finding {
  return { status: "Progressing", reason: "Deleting", message: `Its ${kind} is gone.`, fix: "" };
}

function parentIsUnreadable(kind: string): Finding {
  return {
    status: "Unknown",
    reason: "ClusterUnreadable",
    message: `The console cannot read ${kind}s, so it does not know this proxy's tailnet.`,
    fix: `Give it the right to list and watch ${kind}s.`,
  };
}

/** Looks up a proxy's parent for its tailnet and class. If the proxy cannot be diagnosed, `override` is the verdict to show. */
function originOf(parent: Parent, { caches, indexes, operator }: Snapshot) {
  const kind = parentKinds.get(parent.type) ?? upperFirst(parent.type);
  const settings = operator.settings ?? {};
  if (kind === "Service" || kind === "Ingress") {
    const object =
      kind === "Service"
        ? caches.services.get(keyOf(parent))
        : indexes.ingressesAsParent(parentKey(parent))[0];
    return {
      kind,
      name: object?.metadata.name,
      tailnet: defaultTailnetName,
      proxyClass: object && classNameOfParent(object, settings),
    };
  }
  if (kind === "Connector" || kind === "Recorder" || kind === "PeerRelay") {
    const cache = { Connector: caches.connectors, Recorder: caches.recorders, PeerRelay: caches.peerRelays }[
      kind
    ];
    const object: DeviceSet | undefined =
      kind === "Connector" ? indexes.connectorsAsParent(parentKey(parent))[0] : cache.get(parent.name);
    if (!object) return { kind, override: cache.failure ? parentIsUnreadable(kind) : parentIsGone(kind) };
    return {
      kind,
      name: object.metadata.name,
      tailnet: shownTailnet(tailnetOf(object)),
      proxyClass: classNameInSpec(object),
    };
  }
  if (kind !== "ProxyGroup") return { kind, override: notSupported(`${kind} proxies`) };
  const group = caches.proxyGroups.get(parent.name);
  if (!group) return { kind, override: parentIsGone(kind) };
  return {
    kind,
    tailnet: shownTailnet(tailnetOf(group)),
    proxyClass: classNameOfGroup(group, settings),
  };
}

function failuresOf(
  { metadata, spec }: StatefulSet,
  { caches, indexes }: Snapshot,
): Omit<ProxyEvidence, "statefulSet" | "replicas"> {
  const attempts = indexes.eventsOf
    .StatefulSet(metadata.uid ?? "")
    .filter(({ reason }) => reason?.endsWith("Create"));
  const last = maxBy(attempts, (event) => Number(event.metadata.resourceVersion));
  const wanted = spec.template.spec?.priorityClassName;
  const { priorityClasses } = caches;
  const isMissing =
    wanted && priorityClasses.lastContact > 0 && !priorityClasses.failure && !priorityClasses.get(wanted);
  return {
    failedCreate: last?.reason === "FailedCreate" ? last : undefined,
    missingPriorityClass: isMissing ? wanted : undefined,
    priorityClass: priorityClasses.get(wanted ?? "")?.metadata,
  };
}

const imageOf = (spec: PodSpec | undefined): string | undefined => proxyContainerOf(spec)?.image;

function replicaViewOf(
  replica: ReplicaDiagnosis,
  statefulSet: StatefulSet,
  override: Finding | undefined,
): ReplicaView {
  const { name, pod, state, device } = replica;
  const { status: verdict, reason, message, fix } = override ?? replica.finding ?? healthy("Online.");
  return {
    name,
    health: { status: verdict, reason, message, fix },
    image: imageOf(pod?.spec) ?? null,
    upToDate: isUpToDate(pod, statefulSet),
    restarts: proxyStatusOf(pod)?.restartCount ?? 0,
    // The Secret may still hold what the Pod before this one wrote.
    capabilityVersion: (state?.podUid === pod?.metadata.uid ? state?.capabilityVersion : undefined) ?? null,
    device: state?.deviceId
      ? {
          id: state.deviceId,
          name: state.fqdn ?? null,
          addresses: state.addresses,
          online: device?.connectedToControl ?? null,
          clientVersion: device?.clientVersion || null,
        }
      : null,
  };
}

function versionStateOf(stamped: string | undefined, { operator }: Snapshot): ProxyRow["versionState"] {
  if (!stamped) return "absent";
  if (operator.flavor !== "taildeck" || !operator.settings) return "unknown";
  return stamped === operator.settings.version ? "current" : "drifted";
}

export function proxyEntryOf(
  statefulSet: StatefulSet,
  parent: Parent,
  before: ProxyEntry | undefined,
  snapshot: Snapshot,
): ProxyEntry {
  const { caches, namespace, clock, unreadable } = snapshot;
  const { name } = statefulSet.metadata;
  const origin = originOf(parent, snapshot);
  const secret = (secretName: string) => caches.secrets.get(keyOf({ namespace, name: secretName }));

  const observed = range(Math.min(statefulSet.spec.replicas ?? 1, maxReplicasShown)).map((ordinal) => {
    const podName = `${name}-${ordinal}`;
    const pod = caches.pods.get(keyOf({ namespace, name: podName }));
    const { state, config } = secret(podName) ?? {};
    const facts = [pod?.metadata.uid, pod && isDeleting(pod), state?.deviceId, isRunning({ pod, state })];
    const stage = progress(before?.progress[ordinal], facts, snapshot);
    const replica = { ordinal, name: podName, pod, state, changedAt: stage.changedAt };
    return {
      stage,
      replica: {
        ...replica,
        config: ["ProxyGroup", "PeerRelay"].includes(origin.kind)
          ? secret(`${podName}-config`)?.config
          : config,
      },
    };
  });
  const diagnosis = (origin.kind === "Recorder" ? diagnoseRecorderPods : diagnoseProxy)(
    { statefulSet, replicas: observed.map(({ replica }) => replica), ...failuresOf(statefulSet, snapshot) },
    snapshot.tailnets.evidence(origin.tailnet ?? defaultTailnetName),
    clock,
  );

  const override = unreadable ? { ...unreadable, status: "Unknown" as const } : origin.override;
  const summary = summarizeProxy(diagnosis);
  const verdict = override ?? summary.finding ?? healthy(`${plural(summary.ready, "replica")} online.`);
  const pods = diagnosis.replicas.map((replica) => replicaViewOf(replica, statefulSet, override));
  const capabilities = pods.flatMap(({ capabilityVersion }) => capabilityVersion ?? []);
  const operatorVersion = annotationOf(statefulSet, Stamp.operatorVersion);
  return {
    diagnosis,
    progress: observed.map(({ stage }) => stage),
    row: {
      name,
      namespace,
      parent: { kind: origin.kind, namespace: parent.namespace ?? null, name: origin.name ?? parent.name },
      proxyClass: excerptOrNull(origin.proxyClass),
      tailnet: origin.tailnet ?? null,
      health: dated(verdict, before?.row.health, statefulSet, clock.now),
      replicas: {
        ready: origin.override ? (statefulSet.status?.readyReplicas ?? 0) : summary.ready,
        desired: summary.desired,
        upToDate: pods.filter(({ upToDate }) => upToDate).length,
      },
      rollingOut: isRollingOut(statefulSet),
      operatorVersion: operatorVersion ?? null,
      versionState: versionStateOf(operatorVersion, snapshot),
      image: imageOf(statefulSet.spec.template.spec) ?? "",
      capabilityVersion: capabilities.length ? Math.min(...capabilities) : null,
      pods,
    },
  };
}
