import { compact } from "es-toolkit";
import { Stamp } from "../../common/names.ts";
import { endpointsStep } from "../../exposure/health/backends.ts";
import type { Network } from "../../exposure/health/network.ts";
import { closedProxyWarning } from "../../exposure/health/network-policy.ts";
import { assessOwnProxy } from "../../exposure/health/standalone.ts";
import { withTargetPortWarning } from "../../exposure/health/target-ports.ts";
import { deviceNameWarning, forwardingWarnings } from "../../exposure/health/warnings.ts";
import { hostnameOf } from "../../exposure/service-intent.ts";
import type { CommonPlan, Planned } from "../../health/blocker.ts";
import { type Clock, latest, type TailnetEvidence } from "../../health/evidence.ts";
import { down, healthy, mostSevere, type Problem, passes } from "../../health/finding.ts";
import { type Assessment, allPass, idleStep, type Step, serviceStep, step } from "../../health/path.ts";
import { type ProxyDiagnosis, podsOf } from "../../health/proxy.ts";
import { tailnetStep } from "../../health/tailnet.ts";
import type { Service } from "../../kubernetes/types.ts";
import { proxyStatusOf } from "../../proxy/container.ts";
import { pointsAtProxy } from "../../proxy/standalone/external-name.ts";
import type { Target } from "../../proxy/standalone/proxy.ts";
import { type ExposureLookup, targetStep } from "./health-egress-target.ts";
import { externalNameStep } from "./health-external-name.ts";
import type { StandaloneServicePlan } from "./plan.ts";

export interface StandaloneEvidence extends Planned<StandaloneServicePlan> {
  service: Service;
  target: Target;
  proxy?: ProxyDiagnosis;
  tailnet: TailnetEvidence;
  network: Network;
  exposureOf: ExposureLookup;
  /** When the Service last changed. It is 0 if that was before the console started. */
  changedAt: number;
}

const targetKinds = ["clusterIp", "clusterDnsName", "tailnetIp", "tailnetFqdn"] as const;

const isEgress = ({ kind }: Target): boolean => kind === "tailnetIp" || kind === "tailnetFqdn";

/** Where the proxy forwards to now, which after an invalid edit is not where the Service says. */
function liveTargetOf(proxy: ProxyDiagnosis | undefined): Target | undefined {
  const stamps = proxy?.statefulSet.spec.template.metadata?.annotations;
  return targetKinds.flatMap((kind) => {
    const value = stamps?.[Stamp[kind]];
    return value ? { kind, value } : [];
  })[0];
}

const aliasOfOwnProxy =
  "spec.externalName still points at the Service's own proxy, which would forward to itself";

function remainingTask({ service, target, proxy }: StandaloneEvidence): string | undefined {
  if (liveTargetOf(proxy)?.value !== target.value) return `point the proxy at ${target.value}`;
  return proxy && isEgress(target) && !pointsAtProxy(service, proxy.statefulSet.metadata)
    ? "point the Service at its proxy"
    : undefined;
}

function asCommonPlan(plan: StandaloneEvidence["plan"]): CommonPlan | undefined {
  if (plan.action !== "blocked" || plan.reason !== "AliasOfOwnProxy") return plan;
  // If the operator knows what the alias replaced, it puts that back by itself.
  return plan.restore
    ? undefined
    : { action: "blocked", reason: "InvalidSpec", violations: [aliasOfOwnProxy] };
}

function lastStep(evidence: StandaloneEvidence, target: Target, changedAt: number, clock: Clock): Step {
  const { service, network } = evidence;
  const backend = { service, network, clock, proxies: podsOf(evidence.proxy) };
  // A standalone proxy forwards only the first cluster IP of a dual-stack Service.
  if (target.kind === "clusterIp") return endpointsStep(backend, [target.value]);
  if (target.kind === "clusterDnsName")
    return withTargetPortWarning(externalNameStep(target.value, backend), service);
  return targetStep({ ...evidence, target, changedAt }, clock);
}

/** Given a name that no peer has, the proxy exits with 0 each time it starts. Any other exit has its own cause. */
function lostTarget({ proxy }: StandaloneEvidence, target: Target, far: Step): Step | undefined {
  if (target.kind !== "tailnetFqdn" || far.finding?.reason !== "TargetNotFound") return undefined;
  const { ready, state, lastState } = proxyStatusOf(proxy?.replicas[0]?.pod) ?? {};
  const hasGivenUp = !ready && (state?.terminated ?? lastState?.terminated)?.exitCode === 0;
  if (!hasGivenUp) return undefined;
  const finding = down({
    reason: "TargetNotFound",
    message: `The tailnet lists no device or Tailscale Service named ${far.name}, and without it the proxy exits each time it starts.`,
    fix: far.finding.fix,
  });
  return step("target", far.name, "", finding);
}

/** Clients reach a standalone proxy at the target's own ports. */
function clientsWarning({ service, proxy, network }: StandaloneEvidence): Problem | undefined {
  const ports = (service.spec.ports ?? []).map(({ port, protocol = "TCP" }) => ({ port, protocol }));
  return closedProxyWarning(service, proxy, ports, network);
}

export function assessStandalone(evidence: StandaloneEvidence, clock: Clock): Assessment {
  const { service, proxy, tailnet } = evidence;
  const changedAt = latest(evidence.changedAt, service.metadata.creationTimestamp);
  const plan = asCommonPlan(evidence.plan);
  const isInvalid = plan?.action === "blocked" && plan.reason === "InvalidSpec";
  const live = liveTargetOf(proxy);
  const target = live ?? evidence.target;
  const isOutbound = isEgress(target);

  const end: Step =
    isInvalid && !live
      ? idleStep("target", "Target", "Not checked")
      : lastStep(evidence, target, changedAt, clock);
  const lost = lostTarget(evidence, target, end);
  const far = lost ?? end;
  const isConnected =
    proxy !== undefined &&
    (isOutbound
      ? pointsAtProxy(service, proxy.statefulSet.metadata)
      : target.kind !== "clusterIp" || target.value === service.spec.clusterIP);
  const own = {
    kind: "Service",
    object: service,
    hostname: hostnameOf(service),
    task: remainingTask(evidence),
    passes: allPass(isConnected, passes(far.finding)),
  } as const;
  const { ofObject, replica, state } = assessOwnProxy({ ...evidence, ...own, plan, changedAt }, clock);

  const ends = [tailnetStep(tailnet), replica, serviceStep(service, ofObject)];
  const fqdn = proxy?.replicas[0]?.state?.fqdn;
  const message = isOutbound
    ? `The proxy is online and forwards to ${far.name}. Whether it may connect is up to the tailnet's grants.`
    : `The proxy is online as ${fqdn}.${far.idle ? ` Whether ${far.name} answers is not checked.` : ""} Who may connect is up to the tailnet's grants.`;
  const ofExposure = [
    deviceNameWarning(proxy, tailnet),
    ...(target.kind === "clusterIp" ? forwardingWarnings(service, [target.value], state.addresses) : []),
  ];

  return {
    ...state,
    verdict: mostSevere([ofObject, lost?.finding, replica.finding, far.finding]) ?? healthy(message),
    steps: [...(isOutbound ? ends.reverse() : ends), far],
    dnsName: isOutbound ? `${service.metadata.name}.${service.metadata.namespace}.svc` : fqdn,
    warnings: compact([
      ...(end.warnings ?? []),
      ...(isOutbound ? [clientsWarning(evidence)] : ofExposure),
      ...(proxy?.warnings ?? []),
    ]),
  };
}
