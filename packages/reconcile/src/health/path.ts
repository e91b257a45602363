import { lowerCase, uniqBy, upperFirst } from "es-toolkit";
import { clusterIpsOf } from "../kubernetes/addresses.ts";
import type { KubeObject, Service } from "../kubernetes/types.ts";
import { excerpt, type Finding, type Problem, plural, type Source, unknown } from "./finding.ts";
import type { Placement } from "./group.ts";
import type { CertificateView, Hop } from "./health.ts";
import type { ProxyDiagnosis, ReplicaDiagnosis } from "./proxy.ts";

/** A step is one hop of a Service's path, before the verdict marks the hops that are at fault. */
export interface Step extends Pick<Hop, "kind" | "name" | "summary"> {
  finding?: Finding;
  /** Nothing is wrong here, but nothing shows that it works either. */
  idle?: boolean;
  /** Signs of trouble at this hop that do not prove a fault. */
  warnings?: Problem[];
}

/** The result of diagnosing a Service or Ingress. */
export interface Assessment {
  verdict: Finding;
  steps: Step[];
  serving: boolean | null;
  applied: boolean | null;
  replicas?: { ready: number; desired: number };
  /** Where its traffic goes now, if it is on an ingress ProxyGroup. */
  placement?: Placement;
  dnsName?: string;
  /** Its addresses on the tailnet. */
  addresses?: string[];
  /** This is set if the cluster reaches it at other addresses than its own cluster IPs. */
  clusterAddresses?: string[];
  certificate?: CertificateView;
  warnings?: Problem[];
}

export function hopsOf({ steps, verdict }: Pick<Assessment, "steps" | "verdict">): Hop[] {
  return steps.map(({ kind, name, summary, finding, idle }) => ({
    kind,
    name: excerpt(name),
    summary,
    status: finding?.status ?? (idle ? "Unknown" : "Healthy"),
    failing: finding?.reason === verdict.reason,
    problem: finding ? { reason: finding.reason, message: finding.message, fix: finding.fix } : null,
  }));
}

/** Keeps one warning for each reason. A policy that denies everything would otherwise be reported for each port and replica. */
export function warningsOn(steps: Pick<Step, "warnings">[]): Problem[] {
  return uniqBy(
    steps.flatMap(({ warnings = [] }) => warnings),
    ({ reason }) => reason,
  );
}

/** A list shows only the verdict's sentence, so that of a Healthy object must not hide its warnings. */
export function verdictWithWarnings({ verdict, warnings = [] }: Assessment): Finding {
  if (verdict.status !== "Healthy" || warnings.length === 0) return verdict;
  const titles = warnings.map(inWords).join("; ");
  return { ...verdict, message: `Every hop is up, with ${plural(warnings.length, "warning")}: ${titles}.` };
}

/** The readings that would settle something on this path. */
export function awaitedBy({ steps }: Pick<Assessment, "steps">): Source[] {
  return steps.flatMap(({ finding }) => finding?.awaits ?? []);
}

/** Whether traffic passes every one of a series of hops. The answer is null if some are unknown and none fails. */
export function allPass(...verdicts: (boolean | null)[]): boolean | null {
  return verdicts.includes(false) ? false : !verdicts.includes(null) || null;
}

/** A reason in plain words: `HostNotApproved` reads "Host not approved". */
function inWords({ reason }: Problem): string {
  return upperFirst(lowerCase(reason)).replace("Https", "HTTPS").replace("network policy", "NetworkPolicy");
}

export function step(kind: Step["kind"], name: string, summary: string, finding?: Finding): Step {
  return { kind, name, summary: finding ? inWords(finding) : summary, finding };
}

export function idleStep(kind: Step["kind"], name: string, summary: string): Step {
  return { kind, name, summary, idle: true };
}

export function serviceStep(service: Service, finding?: Finding): Step {
  const summary = clusterIpsOf(service).join(", ") || service.spec.externalName || "No cluster IP";
  return step("service", service.metadata.name, summary, finding);
}

function replicaStep({ name, state, finding }: ReplicaDiagnosis): Step {
  return step("replica", name, `Online as ${state?.addresses[0] ?? state?.fqdn}`, finding);
}

/** A group's replica that has been given nothing to carry is judged only by its own faults. */
export function idleReplicaStep(replica: ReplicaDiagnosis, duty: "advertising" | "forwarding"): Step {
  return replica.finding ? replicaStep(replica) : idleStep("replica", replica.name, `Online, not ${duty}`);
}

/** Lists a group's replicas, and then the group itself if it is at fault or has no replicas. */
export function groupSteps(name: string, replicas: Step[], finding: Finding | undefined): Step[] {
  if (replicas.length > 0 && !finding) return replicas;
  return [...replicas, { ...step("replica", name, "No replicas", finding), idle: true }];
}

/** Makes the step for the one replica of a standalone proxy, which may not exist yet. */
export function soleReplicaStep(proxy: ProxyDiagnosis | undefined, finding: Finding | undefined): Step {
  const [replica] = proxy?.replicas ?? [];
  return replica
    ? replicaStep({ ...replica, finding })
    : { ...step("replica", "Proxy", "Not created", finding), idle: true };
}

/** Assesses an object whose path cannot be followed, so that it is the only hop. */
export function assessWithoutPath(
  { metadata }: KubeObject,
  verdict: Finding,
  kind: Step["kind"] = "service",
): Assessment {
  const known = verdict.status === "Unknown" ? null : false;
  return { verdict, steps: [step(kind, metadata.name, "", verdict)], serving: known, applied: known };
}

/** While the cluster cannot be read, the last assessment only says which hops there were. */
export function assessUnreadable(last: Assessment, unreadable: Problem): Assessment {
  const steps = last.steps.map(({ kind, name }) => idleStep(kind, name, "Cannot be seen"));
  return { ...last, verdict: unknown(unreadable), steps, serving: null, applied: null, warnings: [] };
}
