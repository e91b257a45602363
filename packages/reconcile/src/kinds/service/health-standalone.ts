import { compact } from "es-toolkit";
import { ConditionType, Stamp } from "../../common/names.ts";
import { endpointsStep, podsOf } from "../../exposure/health/backends.ts";
import type { Network } from "../../exposure/health/network.ts";
import { networkPodOf } from "../../exposure/health/network-pod.ts";
import { closedProxyWarning } from "../../exposure/health/network-policy.ts";
import { deviceNameWarning, forwardingWarnings } from "../../exposure/health/warnings.ts";
import { hostnameOf } from "../../exposure/service-intent.ts";
import { serviceViolations } from "../../exposure/service-validation.ts";
import { deviceTagsFinding } from "../../health/device-tags.ts";
import { type Clock, latest, type TailnetEvidence } from "../../health/evidence.ts";
import {
  down,
  type Finding,
  gravest,
  healthy,
  invalidSpec,
  type Problem,
  passes,
  unapplied,
  waitingForOperator,
} from "../../health/finding.ts";
import {
  type Assessment,
  allPass,
  idleStep,
  type Step,
  serviceStep,
  soleReplicaStep,
  step,
} from "../../health/path.ts";
import { type ProxyDiagnosis, provisioningFinding, summarizeProxy } from "../../health/proxy.ts";
import { type ClassEvidence, classFinding } from "../../health/proxy-class.ts";
import { tailnetStep } from "../../health/tailnet.ts";
import { conditionOf } from "../../kubernetes/conditions.ts";
import type { Service } from "../../kubernetes/types.ts";
import { proxyStatusOf } from "../../proxy/container.ts";
import { pointsAtProxy } from "../../proxy/standalone/external-name.ts";
import type { Target } from "../../proxy/standalone/proxy.ts";
import { type ExposureLookup, targetStep } from "./health-egress-target.ts";
import { externalNameStep } from "./health-external-name.ts";

export interface StandaloneEvidence {
  service: Service;
  target: Target;
  proxy?: ProxyDiagnosis;
  class: ClassEvidence;
  tailnet: TailnetEvidence;
  network: Network;
  exposureOf: ExposureLookup;
  /** When the Service last changed; 0 if before anyone watched. */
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

function reportedFailure(service: Service): Finding | undefined {
  const ready = conditionOf(service, ConditionType.proxyReady);
  // An invalid Service shows elsewhere, and may have been mended since.
  const isOwnCause =
    ready?.status === "False" &&
    ready.reason !== "ProxyPending" &&
    !/^(unable to provision proxy resources: )?invalid Service/.test(ready.message);
  return provisioningFinding(isOwnCause ? ready : undefined);
}

function remainingTask({ service, target, proxy }: StandaloneEvidence): string | undefined {
  if (!proxy) return "create the proxy";
  if (liveTargetOf(proxy)?.value !== target.value) return `point the proxy at ${target.value}`;
  const hostname = proxy.replicas[0]?.config?.hostname;
  if (hostname !== undefined && hostname !== hostnameOf(service))
    return `rename the proxy to ${hostnameOf(service)}`;
  return isEgress(target) && !pointsAtProxy(service, proxy.statefulSet.metadata)
    ? "point the Service at its proxy"
    : undefined;
}

function farEnd(evidence: StandaloneEvidence, target: Target, changedAt: number, clock: Clock): Step {
  const { service, network } = evidence;
  const backend = { service, network, clock, proxies: podsOf(evidence.proxy) };
  // A proxy of its own forwards only the first cluster IP of a dual-stack Service.
  if (target.kind === "clusterIp") return endpointsStep(backend, [target.value]);
  if (target.kind === "clusterDnsName") return externalNameStep(target.value, backend);
  const { config, state } = evidence.proxy?.replicas[0] ?? {};
  const { tailnet, exposureOf } = evidence;
  return targetStep(
    {
      target,
      tailnet,
      proxies: backend.proxies,
      ports: service.spec.ports ?? [],
      exposureOf,
      changedAt,
      acceptRoutes: config?.acceptRoutes,
      dnsSuffix: state?.profile?.dnsSuffix,
    },
    clock,
  );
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

/** A proxy of its own is reached at the target's ports. */
function clientsWarning({ service, proxy, network }: StandaloneEvidence): Problem | undefined {
  const ports = (service.spec.ports ?? []).map(({ port, protocol = "TCP" }) => ({ port, protocol }));
  return closedProxyWarning(service, podsOf(proxy).map(networkPodOf), ports, network);
}

export function assessStandalone(evidence: StandaloneEvidence, clock: Clock): Assessment {
  const { service, proxy, tailnet } = evidence;
  const changedAt = latest(evidence.changedAt, service.metadata.creationTimestamp);
  const invalid = invalidSpec("Service", serviceViolations(service));
  const live = liveTargetOf(proxy);
  const target = live ?? evidence.target;
  const isOutbound = isEgress(target);

  const replicas = summarizeProxy(proxy);
  const end: Step =
    invalid && !live
      ? idleStep("target", "Target", "Not checked")
      : farEnd(evidence, target, changedAt, clock);
  const lost = lostTarget(evidence, target, end);
  const far = lost ?? end;
  const isConnected =
    proxy !== undefined &&
    (isOutbound
      ? pointsAtProxy(service, proxy.statefulSet.metadata)
      : target.kind !== "clusterIp" || target.value === service.spec.clusterIP);
  const serving = allPass(isConnected, replicas.serving, passes(far.finding));

  const task = remainingTask(evidence);
  const ofService = unapplied(invalid, serving);
  const ofProxy = invalid
    ? undefined
    : unapplied(
        classFinding(evidence.class) ??
          reportedFailure(service) ??
          (task ? waitingForOperator(clock, changedAt, task) : undefined),
        serving,
      );

  const [replica] = proxy?.replicas ?? [];
  const ofTags = deviceTagsFinding(service);
  const ofReplica = gravest([ofProxy, replicas.finding, ofTags]);
  const ends = [tailnetStep(tailnet), soleReplicaStep(proxy, ofReplica), serviceStep(service, ofService)];
  const { fqdn, addresses = [] } = replica?.state ?? {};
  const message = isOutbound
    ? `The proxy is online and forwards to ${far.name}. Whether it may connect is up to the tailnet's grants.`
    : `The proxy is online as ${fqdn}.${far.idle ? ` Whether ${far.name} answers is not checked.` : ""} Who may connect is up to the tailnet's grants.`;
  const ofExposure = [
    deviceNameWarning(proxy, tailnet),
    ...(target.kind === "clusterIp" ? forwardingWarnings(service, [target.value], addresses) : []),
  ];

  return {
    verdict: gravest([ofService, lost?.finding, ofReplica, far.finding]) ?? healthy(message),
    steps: [...(isOutbound ? ends.reverse() : ends), far],
    serving,
    applied: !ofService && !ofProxy && !ofTags,
    replicas: { ready: replicas.ready, desired: replicas.desired },
    dnsName: isOutbound ? `${service.metadata.name}.${service.metadata.namespace}.svc` : fqdn,
    addresses,
    warnings: compact([
      ...(end.warnings ?? []),
      ...(isOutbound ? [clientsWarning(evidence)] : ofExposure),
      ...(proxy?.warnings ?? []),
    ]),
  };
}
