// Each object is diagnosed twice: with the conditions that the operator writes, and with their words scrambled.

import { hash } from "node:crypto";
import { pick } from "es-toolkit";
import { expect, test } from "vitest";
import { ingressGroupBlocked } from "../cluster/on-group.ts";
import { onlyEventConditions } from "../common/report.ts";
import { planStatus } from "../common/status.ts";
import { iptablesWarning } from "../exposure/egress/iptables.ts";
import * as egress from "../exposure/egress/status.ts";
import { userService } from "../exposure/egress/testing/fixtures.ts";
import * as onGroup from "../exposure/tailscale-service/status.ts";
import { blockedConditions } from "../proxy/blocked.ts";
import { deviceTagsReport } from "../proxy/device-tags.ts";
import { proxyFailed, standaloneWording } from "../proxy/standalone/status.ts";
import { diagnoseConnector } from "./connector/health.ts";
import { connectorPlanner } from "./connector/plan.ts";
import { connectorFailed, connectorWording } from "./connector/status.ts";
import { diagnoseDnsConfig } from "./dns-config/health.ts";
import { nameserverCreated, nameserverFailed, recordsReport } from "./dns-config/status.ts";
import { assessHaIngress } from "./ingress/health-on-group.ts";
import { assessStandaloneIngress } from "./ingress/health-standalone.ts";
import { ingressPlanner } from "./ingress/plan.ts";
import { invalidIngress } from "./ingress/status.ts";
import { diagnosePeerRelay } from "./peer-relay/health.ts";
import { peerRelayPlanner } from "./peer-relay/plan.ts";
import { relayBlocked, relayFailed } from "./peer-relay/status.ts";
import { assessApiServer } from "./proxy-group/api-server/health.ts";
import * as apiServer from "./proxy-group/api-server/status.ts";
import { groupBlocked, groupFails } from "./proxy-group/status.ts";
import { admissionBinding, admissionPolicy } from "./proxy-group-policy/admission.ts";
import { diagnosePolicy } from "./proxy-group-policy/health.ts";
import { policyFailed } from "./proxy-group-policy/status.ts";
import { diagnoseRecorder } from "./recorder/health.ts";
import { recorderPlanner } from "./recorder/plan.ts";
import { recorderFailed, recorderWording } from "./recorder/status.ts";
import { invalidService } from "./service/status.ts";
import { both, noFinalizer, recent, set } from "./testing/changes.ts";
import * as testing from "./testing/world.ts";

const { clock, common, groupOf, longAgo, planned, unpublish, unreadable, world } = testing;

/** The operator quotes the control API and Kubernetes. Those words are not ours, and stay. */
const quota = 'secrets "edge-0" is forbidden: exceeded quota: few';
const quotations = ["403 Forbidden", quota];

function scramble(message) {
  const quotation = quotations.find((each) => message.includes(each)) ?? "\0";
  return message
    .split(quotation)
    .map((words) => ` ${hash("sha256", words)} `)
    .join(quotation);
}

const objectWith = (spec, annotations = {}) => ({
  metadata: { namespace: "shop", name: "edge", generation: 1, creationTimestamp: longAgo, annotations },
  spec,
});
const current = objectWith({ type: "kube-apiserver" });
const blockers = [
  { reason: "InvalidSpec", violations: ["a bad tag"] },
  { reason: "TailnetUnavailable", tailnet: "labs", cause: "tailnet not ready: labs" },
  ...["missing", "invalid"].map((state) => ({ reason: "ClassNotReady", choice: { state, name: "fast" } })),
];
const otherTags = deviceTagsReport(["tag:a"], [{ name: "edge-0", tags: ["tag:b"] }]);
const request = { kind: "Service", hostname: "shop-web" };
const ofOwnProxy = (kind, invalid) => [
  ...blockers.map((blocker) => blockedConditions(blocker, standaloneWording(kind, invalid))),
  ...quotations.map(proxyFailed),
  otherTags,
];
const ofName = [
  onGroup.nameTaken(request, "it has no owner"),
  onGroup.nameOfMachine(request),
  onGroup.controlRefused("svc:shop-web", quotations[0]),
  onGroup.groupFull("edge", "500 Services"),
  onGroup.ledgerFull,
  ...ingressGroupBlocked({ reason: "GroupNotFound" }, { group: "edge" }),
  ...quotations.map((cause) => onGroup.cannotPublish("ControlUnavailable", cause)),
];
const ofGroup = [
  ...[...blockers, { reason: "AuthAccountMissing" }].map((blocker) => groupBlocked(blocker)),
  ...quotations.map((cause) => groupFails("ProxyGroupCreationFailed", `static endpoints: ${cause}`)),
  apiServer.awaitedName(current),
  apiServer.takenName(current, "it has no owner"),
  apiServer.nameOfMachine(current),
  apiServer.refusedName(current, quotations[0]),
  { warnings: [iptablesWarning] },
  otherTags,
];

function ingressEvidence(w, { conditions }, annotations) {
  const spec = {
    ingressClassName: "tailscale",
    defaultBackend: { service: { name: "web", port: { number: 80 } } },
  };
  const ingress = objectWith(spec, annotations);
  ingress.metadata.finalizers = w.service.metadata.finalizers.map(() => "tailscale.com/ingress-pg-finalizer");
  return { ...common(w), ...planned(w, ingressPlanner, ingress), ingress, conditions };
}

const deviceSet = (diagnose, planner, field, spec) => (w, status) => {
  const object = { ...objectWith({ replicas: 2, ...spec }), status };
  const own = { [field]: object, loadBalancers: new Map(), hasSecret: () => true };
  return diagnose({ ...common(w), ...planned(w, planner, object), ...own }, clock);
};

/** Each row has what the operator may report on such an object, and how the object is diagnosed with a status. */
const subjects = [
  [
    "a Service with its own proxy",
    ofOwnProxy("Service", invalidService),
    (w, status) => testing.assessAsStandalone({ ...w, service: { ...w.service, status } }),
  ],
  [
    "a Service on a group",
    ofName,
    (w, status) => testing.assessHa({ ...w, service: { ...w.service, status } }),
  ],
  [
    "the group of a Service",
    ofGroup,
    (w, status) => testing.assessHa({ ...w, group: { ...w.group, status } }),
  ],
  [
    "an egress Service on a group",
    [
      egress.notConfiguredYet(userService(), "egress", "waiting for a replica"),
      ...[egress.outOfPorts("egress"), quota].map((cause) =>
        egress.configurationFailed(userService(), "egress", cause),
      ),
    ],
    (w, status) => {
      const group = { metadata: { ...w.group.metadata, name: "egress" }, spec: { type: "egress" } };
      return testing.assessAsHaEgress({ ...w, group, service: { ...userService(), status }, slices: [] });
    },
  ],
  [
    "an Ingress with its own proxy",
    ofOwnProxy("Ingress", invalidIngress),
    (w, status) =>
      assessStandaloneIngress(ingressEvidence({ ...w, clusterServices: [w.service] }, status), clock),
  ],
  [
    "an Ingress on a group",
    ofName.map((each) => onlyEventConditions({ conditions: [each].flat() })),
    (w, status) => {
      const evidence = ingressEvidence(w, status, { "tailscale.com/proxy-group": "edge" });
      return assessHaIngress({ ...evidence, group: groupOf(w), placements: [], operatorId: "us" }, clock);
    },
  ],
  [
    "an API server proxy",
    ofGroup,
    (w, status) => {
      const diagnosis = groupOf({ ...w, group: { ...current, status } });
      return assessApiServer({ diagnosis, changedAt: w.changedAt, certificateOf: () => undefined }, clock);
    },
  ],
  [
    "a Connector",
    [...blockers.map((each) => blockedConditions(each, connectorWording)), connectorFailed(quota), otherTags],
    deviceSet(diagnoseConnector, connectorPlanner, "connector", { appConnector: {} }),
  ],
  [
    "a Recorder",
    [...blockers.map((each) => blockedConditions(each, recorderWording)), ...quotations.map(recorderFailed)],
    deviceSet(diagnoseRecorder, recorderPlanner, "recorder", {
      storage: { s3: { endpoint: "s3", bucket: "b" } },
    }),
  ],
  [
    "a PeerRelay",
    [...blockers.map(relayBlocked), ...quotations.map(relayFailed)],
    deviceSet(diagnosePeerRelay, peerRelayPlanner, "relay", {}),
  ],
  [
    "a DNSConfig",
    [nameserverFailed(quota), [nameserverCreated, ...recordsReport(["a.ts.net"]).conditions]],
    (w, status) => {
      const config = { ...objectWith({ nameserver: {} }), status };
      const pods = w.replicas.map(({ pod }) => pod);
      return { verdict: diagnoseDnsConfig({ ...w, config, active: "edge", pods }, clock) };
    },
  ],
  [
    "a ProxyGroupPolicy",
    [{}, policyFailed(quota)],
    (w, status, reword) => {
      const policy = { ...objectWith({}), status };
      const generated = (name) => {
        const direction = name.split("-")[1];
        const made = admissionPolicy(direction, "shop", [], {});
        for (const rule of made.spec.validations) rule.message = reword(rule.message);
        return w.statefulSet ? { policy: made, binding: admissionBinding(direction, "shop") } : {};
      };
      return diagnosePolicy(
        { ...w, policy, policies: [policy], generated, services: [], ingresses: [] },
        clock,
      );
    },
  ],
];

const noProxy = set({ statefulSet: undefined });
const situations = {
  "otherwise well": () => {},
  "without a proxy": both(unpublish, noProxy),
  "just made": both(unpublish, noProxy, recent),
  unpublished: unpublish,
  "turned down while the tailnet cannot be read": both(
    unpublish,
    noFinalizer,
    set({ gaps: { services: unreadable } }),
  ),
  "with other tags": set({ tags: ["tag:new"] }),
};

test.for(subjects)(
  "rewording what the operator reports on %s changes no verdict",
  ([, reports, diagnose]) => {
    const reasons = new Set();
    for (const [situation, change] of Object.entries(situations)) {
      for (const each of reports) {
        const report = Array.isArray(each) || each.type ? { conditions: [each].flat() } : each;
        const written = planStatus({ metadata: {} }, report, new Date(longAgo))?.status.conditions ?? [];
        const [original, reworded] = [(message) => message, scramble].map((reword) => {
          const w = world();
          change(w);
          const conditions = written.map((condition) => ({
            ...condition,
            observedGeneration: 1,
            message: reword(condition.message),
          }));
          const { verdict, warnings = [], serving, applied } = diagnose(w, { conditions }, reword);
          return {
            serving,
            applied,
            found: [verdict, ...warnings].map((one) => pick(one, ["status", "reason", "fix"])),
          };
        });
        expect(reworded, `${situation}: ${written[0]?.message}`).toEqual(original);
        reasons.add(original.found[0].reason);
      }
    }
    // A fixture that one fault of its own overshadowed would pass whatever the conditions said.
    expect(reasons.size).toBeGreaterThan(1);
  },
);
