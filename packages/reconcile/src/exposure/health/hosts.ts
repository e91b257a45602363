// Checks whether one replica of an ingress or kube-apiserver ProxyGroup carries one Tailscale Service.

import { perObject } from "../../common/memoize.ts";
import { type Clock, type Host, hasSettled, postdates, type Reading } from "../../health/evidence.ts";
import {
  down,
  excerpt,
  type Finding,
  mostSevere,
  type Problem,
  passes,
  unconfirmed,
  waiting,
  waitingForOperator,
} from "../../health/finding.ts";
import { type Step, step } from "../../health/path.ts";
import { logCommand } from "../../health/pod.ts";
import type { ReplicaDiagnosis } from "../../health/proxy.ts";
import type { StatefulSet } from "../../kubernetes/types.ts";
import type { ProxyConfig } from "../../proxy/config.ts";
import type { Route } from "../../proxy/formats/ingress-routes.ts";
import { hasApplied, isAdvertising } from "../../proxy/group/replicas.ts";

export interface Hosting {
  statefulSet: StatefulSet;
  /** The name of the Tailscale Service, `svc:` included. */
  name: string;
  /** This is absent for an Ingress or the API server, which need no forwarding rules. */
  route?: Route;
  hosts: Reading<Host[]>;
  changedAt: number;
}

const toldOf = perObject((config: ProxyConfig) => new Set(config.advertiseServices));

export function isToldToAdvertise({ config }: ReplicaDiagnosis, name: string): boolean {
  return config !== undefined && toldOf(config).has(name);
}

/** An API server proxy watches its config itself. */
const refreshOf = ({ config }: ReplicaDiagnosis): string =>
  config?.apiServer ? "" : " The kubelet refreshes its config about once a minute.";

const reloadFix = (statefulSet: StatefulSet, replica: ReplicaDiagnosis): string =>
  `Read ${logCommand(statefulSet, replica.name)}. If it shows no reload, ${replica.config?.apiServer ? "" : "the kubelet has not refreshed the Pod's volumes: "}delete the Pod.`;

/** Makes the finding for a replica of an ingress or egress group that lacks the forwarding rules for `name`. */
export function routeNotApplied(
  replica: ReplicaDiagnosis,
  { statefulSet, name, changedAt }: Pick<Hosting, "statefulSet" | "name" | "changedAt">,
  clock: Clock,
): Finding {
  const pod = `Pod ${replica.name}`;
  return waiting(clock, changedAt, {
    reason: "RouteNotApplied",
    message: `${pod} is yet to set up forwarding for ${name}.${refreshOf(replica)}`,
    stuck: {
      message: `${pod} has not set up forwarding for ${name}, although the group's ConfigMap asks for it.`,
    },
    fix: reloadFix(statefulSet, replica),
  });
}

function reloadFinding(replica: ReplicaDiagnosis, hosting: Hosting, clock: Clock): Finding | undefined {
  const { statefulSet, name, route, changedAt } = hosting;
  const pod = `Pod ${replica.name}`;
  const fix = reloadFix(statefulSet, replica);
  if (route && !hasApplied(replica, name, route)) return routeNotApplied(replica, hosting, clock);
  if (isAdvertising(replica, name)) return undefined;
  if (!isToldToAdvertise(replica, name))
    return waitingForOperator(clock, changedAt, `tell ${pod} to advertise ${name}`);
  return waiting(clock, changedAt, {
    reason: "NotAdvertising",
    message: `${pod} is yet to advertise ${name}.${refreshOf(replica)}`,
    stuck: { message: `${pod} does not advertise ${name}, although its config says to.` },
    fix,
  });
}

const hostOf = ({ state }: ReplicaDiagnosis, { hosts }: Hosting): Host | undefined =>
  hosts?.value?.find(({ nodeId }) => nodeId === state?.deviceId);

const hostFix = ({ name, statefulSet }: Hosting, replica: ReplicaDiagnosis): string =>
  `Look at ${name} under Services in Tailscale's admin console, and read ${logCommand(statefulSet, replica.name)}.`;

/**
 * Only the value "ready" is documented, and control seems to judge by a host's serve config.
 * A Service whose whole address is forwarded has none, so there the field says nothing.
 */
function configurationWarnings(replica: ReplicaDiagnosis, hosting: Hosting): Problem[] {
  const { configured = "ready" } = hostOf(replica, hosting) ?? {};
  if (configured === "ready" || hosting.route) return [];
  const message = `Pod ${replica.name} is an approved host of ${hosting.name}, but the tailnet calls its configuration ${JSON.stringify(excerpt(configured))}.`;
  return [{ reason: "HostNotReady", message, fix: hostFix(hosting, replica) }];
}

function approvalFinding(replica: ReplicaDiagnosis, hosting: Hosting, clock: Clock): Finding | undefined {
  const { name, hosts, changedAt } = hosting;
  const pod = `Pod ${replica.name}`;
  const host = hostOf(replica, hosting);
  if (hosts?.value && host?.approvalLevel === "not-approved" && postdates(hosts, changedAt)) {
    const tags = replica.device?.tags.length ? replica.device.tags : ["<the group's tag>"];
    return down({
      reason: "HostNotApproved",
      message: `${pod} advertises ${name}, but the tailnet has not approved it as a host and sends it no traffic.`,
      fix: `Approve the hosts of ${name} under Services in Tailscale's admin console, or for good, add \`"${name}": ${JSON.stringify(tags)}\` to autoApprovers.services in the tailnet policy.`,
    });
  }
  if (host?.approvalLevel?.startsWith("approved")) return undefined;
  if (!hosts?.value || !hasSettled(hosts, changedAt, clock)) {
    return unconfirmed(clock, changedAt, hosts, "hosts", `${pod} is an approved host of ${name}`);
  }
  const view = host
    ? `lists it as ${JSON.stringify(`${host.approvalLevel}, ${host.configured}`)}`
    : "does not list it as a host";
  const message = `${pod} advertises ${name}, but the tailnet ${view}.`;
  return waiting(clock, changedAt, { reason: "HostNotReady", message, fix: hostFix(hosting, replica) });
}

export function hostStep(replica: ReplicaDiagnosis, hosting: Hosting, clock: Clock): Step {
  const finding =
    passes(replica.finding) === false
      ? replica.finding
      : (reloadFinding(replica, hosting, clock) ??
        mostSevere([replica.finding, approvalFinding(replica, hosting, clock)]));
  const warnings = finding ? [] : configurationWarnings(replica, hosting);
  return { ...step("replica", replica.name, "Advertising and approved", finding), warnings };
}
