import type { Recorder } from "../../crds/recorder.ts";
import {
  type DeviceSetDiagnosis,
  type DeviceSetEvidence,
  diagnoseDeviceSet,
  reported,
} from "../../health/device-set.ts";
import type { Clock, TailnetEvidence } from "../../health/evidence.ts";
import { down, type Finding } from "../../health/finding.ts";
import type { ProxyEvidence, ReplicaEvidence } from "../../health/pod.ts";
import { diagnoseProxy, type ProxyDiagnosis, summarizeProxy } from "../../health/proxy.ts";
import type { Reason } from "../../health/reasons.ts";
import { recorderKind } from "./kind.ts";
import { RecorderReason } from "./names.ts";
import { recorderViolation } from "./validate.ts";

export interface RecorderEvidence extends DeviceSetEvidence {
  recorder: Recorder;
  /** The operator's. */
  namespace: string;
  hasSecret(name: string): boolean;
}

/** For the faults whose usual fix needs a ProxyClass or the tailscale command, of which a recorder has neither. */
const fixes: Partial<Record<Reason, string>> = {
  ImagePullFailed:
    "Correct container.image or imagePullSecrets in the Recorder's spec.statefulSet.pod, and check that the node can reach the registry.",
  ConnectivityUnknown: "Look for it under Machines in Tailscale's admin console.",
};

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
  const diagnosis = diagnoseProxy({ ...proxy, replicas: proxy.replicas.map(withDevice) }, tailnet, clock);
  const replicas = diagnosis.replicas.map(({ finding, device, state, ...replica }) => ({
    ...replica,
    device,
    state: state && { ...state, addresses: device?.addresses ?? [] },
    finding: finding && {
      ...finding,
      fix:
        fixes[finding.reason] ?? finding.fix.replace("the ProxyClass", "the Recorder's spec.statefulSet.pod"),
    },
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
  return (
    empty &&
    down({
      reason: "StorageIncomplete",
      message: `The Recorder names no S3 ${empty}, so it is not told where recordings go.`,
      fix: `Set spec.storage.s3.${empty}.`,
    })
  );
}

export function diagnoseRecorder(evidence: RecorderEvidence, clock: Clock): DeviceSetDiagnosis {
  const { recorder, proxy } = evidence;
  const replicas = proxy && summarizeProxy(proxy);
  const storage = storageFinding(evidence);
  return diagnoseDeviceSet(
    {
      kind: "Recorder",
      object: recorder,
      desired: recorderKind.replicasOf(recorder),
      // Only the operator sees ServiceAccounts, one of which may have the name that it needs.
      violation:
        recorderViolation(recorder) ?? reported("Recorder", recorder, RecorderReason.invalid)?.message,
      // Pods that fail for want of storage are only the symptom.
      replicas: replicas && {
        ...replicas,
        finding: storage && replicas.ready === 0 ? storage : replicas.finding,
      },
      finding: storage && { ...storage, status: "Degraded" },
      whenWell: `. Which sessions it records is up to the tailnet's policy.`,
    },
    evidence,
    clock,
  );
}
