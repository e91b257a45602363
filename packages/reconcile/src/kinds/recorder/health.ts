import type { Recorder } from "../../crds/recorder.ts";
import {
  type DeviceSetDiagnosis,
  type DeviceSetEvidence,
  diagnoseDeviceSet,
} from "../../health/device-set.ts";
import type { Clock, TailnetEvidence } from "../../health/evidence.ts";
import { correctTheSpec, down, type Finding, quoted } from "../../health/finding.ts";
import type { ProxyEvidence, ReplicaEvidence } from "../../health/pod.ts";
import { diagnoseProxy, type ProxyDiagnosis, summarizeProxy } from "../../health/proxy.ts";
import { conditionOf, isOutdated } from "../../kubernetes/conditions.ts";
import { recorderKind, recorderReady } from "./kind.ts";
import { recorderInvalid } from "./status.ts";

export interface RecorderEvidence extends DeviceSetEvidence {
  recorder: Recorder;
  /** The operator's namespace. */
  namespace: string;
  hasSecret(name: string): boolean;
}

/** A recorder writes only its profile, where other proxies also write their device's ID and name. */
function withDevice(replica: ReplicaEvidence): ReplicaEvidence {
  const { state } = replica;
  return state?.profile
    ? { ...replica, state: { ...state, deviceId: state.profile.nodeId, fqdn: state.profile.dnsName } }
    : replica;
}

export function diagnoseRecorderPods(
  proxy: ProxyEvidence,
  tailnet: TailnetEvidence,
  clock: Clock,
): ProxyDiagnosis {
  const podField = "the Recorder's spec.statefulSet.pod";
  const evidence = { ...proxy, podField, replicas: proxy.replicas.map(withDevice) };
  const diagnosis = diagnoseProxy(evidence, tailnet, clock);
  const replicas = diagnosis.replicas.map(({ finding, device, state, ...replica }) => ({
    ...replica,
    device,
    state: state && { ...state, addresses: device?.addresses ?? [] },
    // The usual fix needs the tailscale command, which a recorder's image lacks.
    finding:
      finding?.reason === "ConnectivityUnknown"
        ? { ...finding, fix: "Look for it under Machines in Tailscale's admin console." }
        : finding,
  }));
  return { ...diagnosis, replicas };
}

function storageFinding({ recorder, namespace, hasSecret }: RecorderEvidence): Finding | undefined {
  const s3 = recorder.spec.storage?.s3;
  const secret = s3?.credentials?.secret?.name;
  if (secret && !hasSecret(secret)) {
    return down({
      reason: "StorageCredentialsMissing",
      message: `The Secret ${JSON.stringify(secret)} with the S3 credentials does not exist, so no new Pod can start.`,
      fix: `Create it in the namespace ${namespace}, or correct spec.storage.s3.credentials.secret.name.`,
    });
  }
  const empty = s3 && (["endpoint", "bucket"] as const).find((field) => !s3[field]);
  if (!empty) return undefined;
  return down({
    reason: "StorageIncomplete",
    message: `The Recorder names no S3 ${empty}, so it is not told where recordings go.`,
    fix: `Set spec.storage.s3.${empty}.`,
  });
}

export function diagnoseRecorder(evidence: RecorderEvidence, clock: Clock): DeviceSetDiagnosis {
  const { recorder, proxy } = evidence;
  const replicas = proxy && summarizeProxy(proxy);
  const storage = storageFinding(evidence);
  const ready = conditionOf(recorder, recorderReady);
  const isRefused = ready?.reason === recorderInvalid && !isOutdated(recorder, recorderReady);
  return diagnoseDeviceSet(
    {
      kind: recorderKind,
      object: recorder,
      // The name of its ServiceAccount may be taken, which the plan misses if the console may not list those.
      blocker: isRefused
        ? down({ reason: "InvalidRecorder", message: quoted(ready.message), fix: correctTheSpec })
        : undefined,
      // Pods that fail for want of storage are only the symptom.
      replicas: replicas && {
        ...replicas,
        finding: storage && replicas.ready === 0 ? storage : replicas.finding,
      },
      finding: storage && { ...storage, status: "Degraded" },
      healthySuffix: `. Which sessions it records is up to the tailnet's policy.`,
    },
    evidence,
    clock,
  );
}
