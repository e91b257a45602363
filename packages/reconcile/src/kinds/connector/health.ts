import { isEqual } from "es-toolkit";
import type { Connector } from "../../crds/connector.ts";
import { changedAtOf, type DeviceSetEvidence, diagnoseDeviceSet } from "../../health/device-set.ts";
import {
  type Clock,
  type DeviceRoutes,
  hasSettled,
  latest,
  postdates,
  type Reading,
} from "../../health/evidence.ts";
import {
  atWorstDegraded,
  down,
  type Finding,
  listed,
  type Problem,
  passes,
  plural,
  unconfirmed,
  waiting,
} from "../../health/finding.ts";
import type { ConnectorRoute } from "../../health/health.ts";
import { allPass } from "../../health/path.ts";
import { logCommand } from "../../health/pod.ts";
import { type ProxyDiagnosis, type ReplicaDiagnosis, summarizeProxy } from "../../health/proxy.ts";
import { connectorKind } from "./kind.ts";
import { advertisedRoutesOf } from "./routes.ts";

export interface ConnectorEvidence extends DeviceSetEvidence {
  connector: Connector;
  /** The key is the device's node ID. */
  routes: Reading<ReadonlyMap<string, DeviceRoutes>>;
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

const cidrsOf = (routes: ConnectorRoute[]): string =>
  listed(routes.map(({ cidr }) => (cidr.endsWith("/0") ? `${cidr} (exit node)` : cidr)));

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
    return doubt(hasSettled(routes, changedAt, clock) ? { unreadable: withheld } : routes);

  const [unapproved, missing] = [inState("awaiting-approval"), inState("not-advertised")];
  const finding = unapproved.length
    ? down({
        reason: "RoutesNotApproved",
        message: `The tailnet has not approved ${cidrsOf(unapproved)}${unapproved.some(({ carriers }) => carriers) ? " for every replica" : ""}, and sends no traffic over a route until it has.`,
        fix: "Approve the routes of each of the Connector's devices under Machines in Tailscale's admin console, or for good, add its tags to autoApprovers.routes (autoApprovers.exitNode for an exit node) in the tailnet policy.",
      })
    : waiting(clock, changedAt, {
        reason: "NotAdvertising",
        message: `The proxies are yet to advertise ${cidrsOf(missing)}. The kubelet refreshes their config about once a minute.`,
        stuck: { message: `Not every proxy advertises ${cidrsOf(missing)}, although its config says to.` },
        fix: `Read ${logCommand(statefulSet)}.`,
      });
  const carriesSome = views.some(({ carriers }) => carriers > 0);
  return carriesSome ? atWorstDegraded(finding) : finding;
}

export function diagnoseConnector(evidence: ConnectorEvidence, clock: Clock) {
  const { connector, proxy, plan } = evidence;
  // The routes of an invalid spec may not parse, and that of a deleted Connector has not been checked.
  const isValid = plan.action === "blocked" ? plan.reason !== "InvalidSpec" : plan.action === "apply";
  const wanted = isValid ? advertisedRoutesOf(connector) : [];
  const up = proxy?.replicas.filter(({ finding }) => passes(finding) !== false) ?? [];

  // After an invalid edit, the proxies go on with what they were last told.
  const routes = routeViewsOf(proxy?.replicas[0]?.config?.advertiseRoutes ?? wanted, up, evidence);
  const changedAt = latest(changedAtOf(connector, evidence), proxy?.changedAt);
  const finding = proxy && up.length ? routesFinding(routes, proxy, evidence, changedAt, clock) : undefined;
  const carries = routes.some(({ carriers }) => carriers > 0) || passes(finding);
  const replicas = proxy && summarizeProxy(proxy);
  const isBehind = proxy?.replicas.some(
    ({ config }) => config && !isEqual(config.advertiseRoutes ?? [], wanted),
  );
  const approved = routes.length ? `, with ${plural(routes.length, "route")} approved` : "";
  const diagnosis = diagnoseDeviceSet(
    {
      kind: connectorKind,
      object: connector,
      task: isBehind ? "give the proxies the Connector's routes" : undefined,
      replicas: replicas && { ...replicas, serving: allPass(replicas.serving, carries) },
      finding,
      healthySuffix: `${approved}. Who may use it is up to the tailnet's policy.`,
    },
    evidence,
    clock,
  );
  // A newer reading of the routes would then settle something.
  const awaitsRoutes = finding?.awaits !== undefined || finding?.status === "Progressing";
  return { ...diagnosis, routes, awaitsRoutes };
}
