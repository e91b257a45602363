import type { Pod } from "../kubernetes/types.ts";
import { isRunning } from "../proxy/replica.ts";
import { type Clock, type Device, hasSettled, latest, type TailnetEvidence } from "./evidence.ts";
import {
  atWorstDegraded,
  down,
  type Finding,
  mostSevere,
  type Problem,
  passes,
  unconfirmed,
  waiting,
} from "./finding.ts";
import {
  kubectl,
  logCommand,
  type ProxyEvidence,
  podFinding,
  priorityClassProblem,
  type ReplicaEvidence,
  startedAt,
} from "./pod.ts";

export interface ReplicaDiagnosis extends ReplicaEvidence {
  device?: Device;
  /** This is absent if the replica runs and its device is online. */
  finding?: Finding;
}

/** The diagnosis of one StatefulSet of proxies, apart from what it carries. All of its Services share it. */
export interface ProxyDiagnosis extends ProxyEvidence {
  replicas: ReplicaDiagnosis[];
  /** When any replica last changed or was created. */
  changedAt: number;
  warnings: Problem[];
}

/** The Pods of a proxy that have a node, and so may send traffic. */
export function podsOf(proxy: ProxyDiagnosis | undefined): Pod[] {
  return (proxy?.replicas ?? []).flatMap(({ pod }) => (pod?.spec.nodeName ? [pod] : []));
}

function loginFinding(proxy: ProxyEvidence, replica: ReplicaEvidence, clock: Clock): Finding | undefined {
  if (isRunning(replica)) return undefined;
  const { name } = replica;
  return waiting(clock, startedAt(proxy, replica), {
    reason: "LoggingIn",
    message: `Pod ${name} is logging in to the tailnet.`,
    stuck: { reason: "LoginFailed", message: `Pod ${name} runs, but has not logged in to the tailnet.` },
    fix: `Look for a device that awaits approval under Machines in Tailscale's admin console, check that the Pod can reach ${URL.parse(replica.config?.loginUrl ?? "")?.origin ?? "the control server"}, and read ${logCommand(proxy.statefulSet, name)}.`,
  });
}

function refusedKeyFinding(
  { statefulSet }: ProxyEvidence,
  { name, state }: ReplicaEvidence,
): Finding | undefined {
  if (!state?.wantsNewKey) return undefined;
  return down({
    reason: "LoginFailed",
    message: `The tailnet refused the login of Pod ${name}, which now waits for a new auth key.`,
    fix: `Check that the operator's credentials have the auth_keys scope and own the proxy's tags. The official operator issues no new key to a standalone proxy: there, run ${kubectl(statefulSet, `delete secret/${name} pod/${name}`)}.`,
  });
}

function deviceFinding(
  { statefulSet }: ProxyEvidence,
  { name, state, changedAt, device }: ReplicaDiagnosis,
  { devices }: TailnetEvidence,
  clock: Clock,
): Finding | undefined {
  if (device?.connectedToControl && device.authorized !== false) return undefined;
  if (!devices?.value || !hasSettled(devices, changedAt, clock)) {
    return unconfirmed(clock, changedAt, devices, "devices", `the device of Pod ${name} is online`);
  }
  const subject = `The device ${state?.fqdn} (Pod ${name})`;
  if (!device) {
    return down({
      reason: "DeviceRemoved",
      message: `${subject} is no longer in the tailnet.`,
      fix: `Restart the proxy, so that it asks for a new auth key: ${kubectl(statefulSet, `delete pod ${name}`)}.`,
    });
  }
  if (device.authorized === false) {
    return down({
      reason: "DeviceNotApproved",
      message: `${subject} awaits approval.`,
      fix: "Approve it under Machines in Tailscale's admin console.",
    });
  }
  if (device.connectedToControl === undefined) {
    return {
      status: "Unknown",
      reason: "ConnectivityUnknown",
      message: `${subject} exists, but the control API does not say whether it is connected.`,
      fix: `Check with ${kubectl(statefulSet, `exec ${name} -- tailscale status`)}.`,
    };
  }
  return down({
    reason: "DeviceOffline",
    message: `${subject} is not connected to the tailnet, although its Pod is ready.`,
    fix: `Check for a NetworkPolicy or firewall that keeps the Pod from the control server, and for an expired node key. Then read ${logCommand(statefulSet, name)}.`,
    since: device.lastSeen ?? undefined,
  });
}

function priorityClassWarnings(proxy: ProxyEvidence): Problem[] {
  const { missingPriorityClass: name, replicas } = proxy;
  if (!name || !replicas.every(({ pod }) => pod)) return [];
  const message = `The PriorityClass "${name}" does not exist, so a proxy that stops cannot be replaced.`;
  return [{ ...priorityClassProblem(name, proxy), message }];
}

export function diagnoseProxy(proxy: ProxyEvidence, tailnet: TailnetEvidence, clock: Clock): ProxyDiagnosis {
  const replicas = proxy.replicas.map((replica): ReplicaDiagnosis => {
    const device = tailnet.devices?.value?.byId.get(replica.state?.deviceId ?? "");
    const ofPod = podFinding(proxy, replica, clock);
    const finding =
      // A proxy whose key is refused goes on to crash, which is then only the symptom.
      (!ofPod || ofPod.reason === "ReplicaCrashing" ? refusedKeyFinding(proxy, replica) : undefined) ??
      ofPod ??
      loginFinding(proxy, replica, clock) ??
      deviceFinding(proxy, { ...replica, device }, tailnet, clock);
    return { ...replica, device, finding };
  });
  const changedAt = latest(...replicas.map((each) => startedAt(proxy, each)));
  return { ...proxy, replicas, changedAt, warnings: priorityClassWarnings(proxy) };
}

export interface ReplicaSummary {
  /** The number of replicas that are not known to be down. */
  ready: number;
  desired: number;
  serving: boolean | null;
  finding?: Finding;
}

/** One replica that is down is an outage only if no other serves. */
export function summarizeReplicas(findings: (Finding | undefined)[]): ReplicaSummary {
  const verdicts = findings.map(passes);
  const counts = { ready: verdicts.filter((verdict) => verdict !== false).length, desired: findings.length };
  const finding = mostSevere(findings);
  if (counts.ready === 0) return { ...counts, serving: false, finding };
  const serving = verdicts.includes(true) || null;
  if (!finding || counts.ready === counts.desired) return { ...counts, serving, finding };
  const message = `${counts.ready} of ${counts.desired} replicas ${counts.ready === 1 ? "is" : "are"} up. ${finding.message}`;
  return { ...counts, serving, finding: { ...atWorstDegraded(finding), message } };
}

export function scaledToZero(fix: string): Finding {
  return down({ reason: "ScaledToZero", message: "The proxies are scaled to 0 replicas.", fix });
}

/** The state of a StatefulSet's replicas, apart from what they carry. Until it exists, none of `desired` is ready. */
export function summarizeProxy(proxy: ProxyDiagnosis | undefined, desired = 1): ReplicaSummary {
  if (!proxy) return { ready: 0, desired, serving: false };
  const { statefulSet, replicas } = proxy;
  const summary = summarizeReplicas(replicas.map(({ finding }) => finding));
  if (replicas.length > 0) return summary;
  const fix = `Raise the replicas of StatefulSet ${statefulSet.metadata.name}, in the object that owns it.`;
  return { ...summary, finding: scaledToZero(fix) };
}
