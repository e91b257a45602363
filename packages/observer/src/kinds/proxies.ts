import { type ProxyKind, Stamp } from "@taildeck/reconcile/common";
import {
  dated,
  diagnoseProxy,
  excerptOrNull,
  type Finding,
  healthy,
  isRollingOut,
  type ProxyDiagnosis,
  type ProxyEvidence,
  plural,
  type ReplicaDiagnosis,
  summarizeProxy,
} from "@taildeck/reconcile/health";
import { type KindName, kindOfParent } from "@taildeck/reconcile/kinds";
import {
  annotationOf,
  isDeleting,
  type KubeObject,
  type PodSpec,
  type StatefulSet,
} from "@taildeck/reconcile/kubernetes";
import {
  isRunning,
  isUpToDate,
  type Parent,
  proxyContainerOf,
  proxyStatusOf,
} from "@taildeck/reconcile/proxy";
import { maxBy, range, upperFirst } from "es-toolkit";
import { cacheOf, ifReadable } from "../sources/caches.ts";
import { eventsAbout } from "../sources/lookups.ts";
import { type Progress, progress, type Snapshot } from "../sources/snapshot.ts";
import { shownTailnet } from "../sources/tailnets.ts";
import { defaultTailnetName, type ProxyRow, type ReplicaView } from "../views/rows.ts";
import { observedKinds } from "./table.ts";

export interface ProxyEntry {
  row: ProxyRow;
  /** This is absent for a kind that only the official operator serves. */
  parentKind?: ProxyKind<KubeObject, KindName>;
  diagnosis: ProxyDiagnosis;
  /** The progress of each replica, by ordinal. */
  progress: Progress[];
}

/** This is far above real use. It keeps a mistyped count from exhausting the console's memory. */
const maxReplicasShown = 1_000;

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

interface Origin {
  name: string;
  tailnet?: string;
  proxyClass?: string;
  /** The verdict to show if the proxy cannot be diagnosed. */
  override?: Finding;
}

/** Looks up a proxy's parent for its full name, its tailnet and its class. */
function originOf(kind: ProxyKind | undefined, parent: Parent, { caches, view }: Snapshot): Origin {
  const { name } = parent;
  if (!kind) return { name, override: notSupported(`${upperFirst(parent.type)} proxies`) };
  const object = view.ownerOf(kind, parent);
  if (object) {
    const proxyClass = kind.classNameOf?.(object, view.settings);
    return { name: object.metadata.name, tailnet: shownTailnet(kind.tailnetOf(object)), proxyClass };
  }
  // Only a custom resource can name a Tailnet, so other proxies can be diagnosed without their parent.
  if (!kind.crd) return { name, tailnet: defaultTailnetName };
  return { name, override: (cacheOf(caches, kind).failure ? parentIsUnreadable : parentIsGone)(kind.name) };
}

function failuresOf(
  { metadata, spec }: StatefulSet,
  { caches }: Snapshot,
): Omit<ProxyEvidence, "statefulSet" | "replicas"> {
  const attempts = eventsAbout(caches, "StatefulSet", metadata.uid).filter(({ reason }) =>
    reason?.endsWith("Create"),
  );
  const last = maxBy(attempts, (event) => Number(event.metadata.resourceVersion));
  const wanted = spec.template.spec?.priorityClassName;
  const priorityClass = caches.priorityClasses.get(wanted ?? "")?.metadata;
  return {
    failedCreate: last?.reason === "FailedCreate" ? last : undefined,
    missingPriorityClass: wanted && !priorityClass && ifReadable(caches.priorityClasses) ? wanted : undefined,
    priorityClass,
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
  const { caches, view, namespace, clock, unreadable } = snapshot;
  const { name } = statefulSet.metadata;
  const kind = kindOfParent(parent);
  const origin = originOf(kind, parent, snapshot);

  const observed = range(Math.min(statefulSet.spec.replicas ?? 1, maxReplicasShown)).map((ordinal) => {
    const podName = `${name}-${ordinal}`;
    const key = view.keyOf(podName);
    const [pod, state] = [caches.pods.get(key), caches.secrets.get(key)?.state];
    // Some kinds give each replica a Secret for its config. The others keep it with the state.
    const config = (caches.secrets.get(`${key}-config`) ?? caches.secrets.get(key))?.config;
    const facts = [pod?.metadata.uid, pod && isDeleting(pod), state?.deviceId, isRunning({ pod, state })];
    const stage = progress(before?.progress[ordinal], facts, snapshot);
    return { stage, replica: { ordinal, name: podName, pod, state, config, changedAt: stage.changedAt } };
  });
  const diagnose = (kind && observedKinds[kind.name].diagnoseProxy) ?? diagnoseProxy;
  const diagnosis = diagnose(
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
    parentKind: kind,
    diagnosis,
    progress: observed.map(({ stage }) => stage),
    row: {
      name,
      namespace,
      parent: {
        kind: kind?.name ?? upperFirst(parent.type),
        namespace: parent.namespace ?? null,
        name: origin.name,
      },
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
