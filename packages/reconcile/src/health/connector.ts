import { isEqual } from "es-toolkit";
import { connectorReplicas, connectorViolation } from "../connector/proxy.ts";
import { advertisedRoutesOf } from "../connector/routes.ts";
import { conditionOf } from "../kubernetes/conditions.ts";
import { isDeleting } from "../kubernetes/objects.ts";
import { perObject } from "../memoize.ts";
import { ConditionType } from "../names.ts";
import type { Connector } from "../schemas/connector.ts";
import { deviceTagsFinding } from "./device-tags.ts";
import {
  type Clock,
  type DeviceRoutes,
  hasSettled,
  latest,
  postdates,
  type Reading,
  type TailnetEvidence,
} from "./evidence.ts";
import {
  down,
  type Finding,
  gravest,
  healthy,
  type Problem,
  passes,
  plural,
  quoted,
  unapplied,
  unconfirmed,
  waiting,
  waitingForOperator,
} from "./finding.ts";
import type { ConnectorRoute } from "./health.ts";
import { deletionFinding } from "./lifecycle.ts";
import { allPass } from "./path.ts";
import { kubectl } from "./pod.ts";
import {
  type ProxyDiagnosis,
  provisioningFinding,
  type ReplicaDiagnosis,
  scaledToZero,
  summarizeProxy,
} from "./proxy.ts";
import { type ClassEvidence, classFinding } from "./proxy-class.ts";

export interface ConnectorEvidence {
  connector: Connector;
  tailnet: TailnetEvidence;
  /** By node ID. */
  routes: Reading<ReadonlyMap<string, DeviceRoutes>>;
  class: ClassEvidence;
  proxy?: ProxyDiagnosis;
  /** When the Connector, or what its proxies are told, last changed; 0 if before anyone watched. */
  changedAt: number;
}

export interface ConnectorDiagnosis {
  verdict: Finding;
  serving: boolean | null;
  applied: boolean;
  replicas: { ready: number; desired: number };
  routes: ConnectorRoute[];
  /** A newer reading of the routes would settle something. */
  awaitsRoutes: boolean;
}

const specOf = perObject((connector: Connector) => {
  const violation = connectorViolation(connector);
  return { violation, routes: violation ? [] : advertisedRoutesOf(connector) };
});

function remainingTask({ connector, proxy }: ConnectorEvidence): string | undefined {
  if (!proxy) return "create the Connector's proxies";
  const wanted = connectorReplicas(connector);
  if (proxy.replicas.length !== wanted) return `scale the Connector to ${plural(wanted, "replica")}`;
  const { routes } = specOf(connector);
  const isBehind = proxy.replicas.some(
    ({ config }) => config && !isEqual(config.advertiseRoutes ?? [], routes),
  );
  return isBehind ? "give the proxies the Connector's routes" : undefined;
}

/** Why the latest spec is not in force, if it is not. */
function blockerOf(evidence: ConnectorEvidence, changedAt: number, clock: Clock): Finding | undefined {
  const { connector, tailnet } = evidence;
  if (tailnet.unusable) return down(tailnet.unusable);
  const { violation } = specOf(connector);
  if (violation) {
    return down({
      reason: "InvalidConnector",
      message: `The Connector is invalid: ${quoted(violation.replaceAll("\n", "; "))}`,
      fix: "Correct what the message names. The operator changes nothing until then.",
    });
  }
  if (connectorReplicas(connector) === 0) return scaledToZero("Raise spec.replicas of the Connector.");
  const ready = conditionOf(connector, ConditionType.connectorReady);
  const hasFailed =
    ready?.reason === "ConnectorCreationFailed" && ready.observedGeneration === connector.metadata.generation;
  const task = remainingTask(evidence);
  return (
    classFinding(evidence.class) ??
    provisioningFinding(hasFailed ? ready : undefined) ??
    (task ? waitingForOperator(clock, changedAt, task) : undefined)
  );
}

/** Each device needs its own approval, so a route counts as approved only once every replica that is up may carry it. */
function routeViewsOf(
  cidrs: string[],
  up: ReplicaDiagnosis[],
  { routes }: ConnectorEvidence,
): ConnectorRoute[] {
  const devices = up.map(({ state }) => routes?.value?.get(state?.deviceId ?? ""));
  const sets = devices.map((device) => ({
    advertised: new Set(device?.advertised),
    enabled: new Set(device?.enabled),
  }));
  const isKnown = devices.length > 0 && !devices.includes(undefined);
  return cidrs.map((cidr) => {
    const offering = sets.filter(({ advertised }) => advertised.has(cidr));
    const carriers = offering.filter(({ enabled }) => enabled.has(cidr)).length;
    if (!isKnown) return { cidr, state: "unknown", carriers };
    if (carriers < offering.length) return { cidr, state: "awaiting-approval", carriers };
    return { cidr, state: offering.length < sets.length ? "not-advertised" : "approved", carriers };
  });
}

const withheld: Problem = {
  reason: "TailnetScopeMissing",
  message: "The control API does not list the routes of its devices.",
  fix: "Give the console's credentials the scope devices:routes:read in Tailscale's admin console.",
};

function listed(routes: ConnectorRoute[]): string {
  const cidrs = routes.map(({ cidr }) => (cidr.endsWith("/0") ? `${cidr} (exit node)` : cidr));
  return [...cidrs.slice(0, 5), ...(cidrs.length > 5 ? [`${cidrs.length - 5} more`] : [])].join(", ");
}

function routesFinding(
  views: ConnectorRoute[],
  { statefulSet }: ProxyDiagnosis,
  { routes }: ConnectorEvidence,
  changedAt: number,
  clock: Clock,
): Finding | undefined {
  const inState = (wanted: ConnectorRoute["state"]) => views.filter(({ state }) => state === wanted);
  if (inState("approved").length === views.length) return undefined;
  const doubt = (reading: Reading<unknown>) =>
    unconfirmed(clock, changedAt, reading, "routes", "the Connector's routes are approved");
  if (!routes?.value || !postdates(routes, changedAt)) return doubt(routes);
  if (inState("unknown").length)
    return doubt(hasSettled(routes, changedAt, clock) ? { gap: withheld } : routes);

  const [unapproved, missing] = [inState("awaiting-approval"), inState("not-advertised")];
  const reason = "NotAdvertising";
  const finding = unapproved.length
    ? down({
        reason: "RoutesNotApproved",
        message: `The tailnet has not approved ${listed(unapproved)}${unapproved.some(({ carriers }) => carriers) ? " for every replica" : ""}, and sends no traffic over a route until it has.`,
        fix: "Approve the routes of each of the Connector's devices under Machines in Tailscale's admin console, or for good, add its tags to autoApprovers.routes (autoApprovers.exitNode for an exit node) in the tailnet policy.",
      })
    : waiting(
        clock,
        changedAt,
        {
          reason,
          message: `The proxies are yet to advertise ${listed(missing)}. The kubelet refreshes their config about once a minute.`,
        },
        {
          reason,
          message: `Not every proxy advertises ${listed(missing)}, although its config says to.`,
          fix: `Read ${kubectl(statefulSet, `logs ${statefulSet.metadata.name}-0`)}.`,
        },
      );
  const carriesSome = views.some(({ carriers }) => carriers > 0);
  return finding.status === "Down" && carriesSome ? { ...finding, status: "Degraded" } : finding;
}

export function diagnoseConnector(evidence: ConnectorEvidence, clock: Clock): ConnectorDiagnosis {
  const { connector, proxy } = evidence;
  const changedAt = latest(evidence.changedAt, connector.metadata.creationTimestamp);
  const replicas = proxy ? summarizeProxy(proxy) : { ready: 0, serving: false, finding: undefined };
  const up = proxy?.replicas.filter(({ finding }) => passes(finding) !== false) ?? [];

  // After an invalid edit, the proxies go on with what they were last told.
  const cidrs = proxy?.replicas[0]?.config?.advertiseRoutes ?? specOf(connector).routes;
  const routes = routeViewsOf(cidrs, up, evidence);
  const ofRoutes =
    proxy && up.length
      ? routesFinding(routes, proxy, evidence, latest(changedAt, proxy.changedAt), clock)
      : undefined;
  const serving = allPass(replicas.serving, routes.some(({ carriers }) => carriers > 0) || passes(ofRoutes));

  const blocker = isDeleting(connector)
    ? deletionFinding(
        connector,
        clock,
        "Check that the operator is running and can use the Connector's tailnet, where it has devices to remove.",
      )
    : unapplied(blockerOf(evidence, changedAt, clock), serving);
  const ofTags = deviceTagsFinding(connector);
  const approved = routes.length ? `, with ${plural(routes.length, "route")} approved` : "";
  return {
    verdict:
      gravest(isDeleting(connector) ? [blocker] : [blocker, replicas.finding, ofRoutes, ofTags]) ??
      healthy(
        `${plural(replicas.ready, "replica")} online${approved}. Who may use it is up to the tailnet's policy.`,
      ),
    serving,
    applied: !blocker && !ofTags,
    replicas: { ready: replicas.ready, desired: connectorReplicas(connector) },
    routes,
    awaitsRoutes: ofRoutes?.awaits !== undefined || ofRoutes?.status === "Progressing",
  };
}
