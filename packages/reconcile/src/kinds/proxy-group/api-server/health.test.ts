import { expect, test } from "vitest";
import { ownReport } from "../../testing/changes.ts";
import { clock, groupOf, notReady, now, outcome, ownedBy, unreadable, world } from "../../testing/world.ts";
import { assessApiServer } from "./health.ts";
import { takenName } from "./status.ts";

const dayMs = 86_400_000;
const validFor = (days) => ({
  issuer: "CA",
  notBefore: now + (days - 90) * dayMs,
  notAfter: now + days * dayMs,
});
const owner = (uid, operatorID = "us") => ({
  operatorID,
  resource: { kind: "ProxyGroup", name: "edge", uid },
});

function serve({ config, state }, serviceName, isAdvertised = true) {
  config.apiServer = { serviceName };
  config.advertiseServices = isAdvertised ? [serviceName] : [];
  state.profile.advertised = new Set(config.advertiseServices);
}

function assess(change) {
  const w = { ...world(), operatorId: "us", certificates: { "edge.tail1.ts.net": validFor(60) } };
  w.group.metadata.uid = "uid";
  w.group.spec.type = "kube-apiserver";
  Object.assign(w.services[0], { name: "svc:edge", ports: ["tcp:443"], annotations: ownedBy(owner("uid")) });
  for (const replica of w.replicas) serve(replica, "svc:edge");
  change(w);
  const diagnosis = groupOf(w);
  return outcome(
    assessApiServer({ ...w, diagnosis, certificateOf: (domain) => w.certificates[domain] }, clock),
  );
}

const says = (w, condition) => {
  w.group.status = { conditions: [{ status: "False", observedGeneration: 1, ...condition }] };
};
const ownedByOther = (entry) => (w) => {
  w.services[0].annotations = ownedBy(entry);
  for (const replica of w.replicas) serve(replica, undefined, false);
};
const uncertified = (w) => {
  w.certificates = {};
  for (const replica of w.replicas) serve(replica, "svc:edge", false);
};

test.for([
  ["all is well", () => {}, "Healthy/Healthy", true, "2 of 2 replicas serve the Kubernetes API as svc:edge"],
  ["our ID is unknown", (w) => delete w.operatorId, "Healthy/Healthy", true, "2 of 2"],
  ["a replica is down", (w) => notReady(w.replicas[1]), "Degraded/ReplicaNotReady edge-1", true, "1 of 2"],
  [
    "no host is approved",
    (w) => w.hosts.map((host) => Object.assign(host, { approvalLevel: "not-approved" })),
    "Down/HostNotApproved edge-0 edge-1",
    false,
    "autoApprovers",
  ],
  [
    "no certificate comes",
    uncertified,
    "Down/CertificatePending certificate",
    false,
    "HTTPS certificates enabled",
  ],
  [
    "the certificate has expired",
    (w) => Object.assign(w.certificates, { "edge.tail1.ts.net": validFor(-1) }),
    "Down/CertificateExpired certificate",
    false,
    "Pod edge-0",
  ],
  [
    "an Ingress has the name",
    ownedByOther({ operatorID: "us" }),
    "Down/NameTaken tailscaleService",
    false,
    "a Service or Ingress of this cluster",
  ],
  [
    "a namesake has the name",
    ownedByOther(owner("old")),
    "Down/NameTaken tailscaleService",
    false,
    "with UID old",
  ],
  [
    "another cluster has the name",
    ownedByOther(owner("x", "them")),
    "Down/NameTaken tailscaleService",
    false,
    "spec.kubeAPIServer.hostname",
  ],
  [
    "it is renamed to a name that is claimed",
    (w) => {
      w.group.spec.kubeAPIServer = { hostname: "wiki" };
      ownReport(w.group, takenName(w.group, "Ingress shop/wiki of this cluster has that name"));
    },
    "Degraded/NameTaken tailscaleService",
    true,
    "cannot have svc:wiki: Ingress shop/wiki of this cluster has that name. What was running keeps running.",
  ],
  [
    "a new name gets no certificate",
    (w) => {
      w.group.spec.kubeAPIServer = { hostname: "prod" };
      w.services.push({ ...w.services[0], name: "svc:prod" });
      serve(w.replicas[0], "svc:prod", false);
    },
    "Degraded/CertificatePending certificate",
    true,
    "prod.tail1.ts.net",
  ],
  [
    "its Service is gone",
    (w) => w.services.pop(),
    "Down/TailscaleServiceDeleted tailscaleService",
    false,
    "was deleted",
  ],
  [
    "the tailnet cannot be read",
    (w) => Object.assign(w.gaps, { services: unreadable }),
    "Unknown/TailnetUnreachable tailscaleService",
    null,
    "Cannot confirm",
  ],
  [
    "another's Secret has the certificate's name",
    (w) => {
      says(w, {
        type: "TailscaleServicePublished",
        reason: "ProxyGroupCreationFailed",
        message: "Secret x already exists",
      });
      for (const replica of w.replicas) serve(replica, undefined, false);
    },
    "Down/ProvisioningFailed tailscaleService",
    false,
    "Secret x already exists",
  ],
  [
    "an edit is not applied",
    (w) => {
      says(w, { type: "ProxyGroupReady", status: "True", message: "ProxyGroupReady" });
      w.group.metadata.generation = 2;
    },
    "Degraded/OperatorNotResponding",
    true,
    "apply the latest spec",
  ],
  [
    "impersonation is not installed",
    (w) => {
      w.serviceAccounts = [];
      w.statefulSet = undefined;
    },
    "Down/ImpersonationNotAllowed",
    false,
    "apiServerProxyConfig.allowImpersonation",
  ],
])("%s", ([, change, summary, serving, words]) => {
  const result = assess(change);
  expect([result.summary, result.serving]).toEqual([summary, serving]);
  expect(`${result.message} ${result.fix}`).toContain(words);
});

test.for([
  ["tailscale/k8s-proxy:latest", ["UnpinnedImage"]],
  ["tailscale/k8s-proxy:v1.102.3", []],
])("the image %s has the warnings %j", ([image, reasons]) => {
  const { warnings } = assess((w) =>
    Object.assign(w.statefulSet.spec.template, { spec: { containers: [{ name: "tailscale", image }] } }),
  );
  expect(warnings.map(({ reason }) => reason)).toEqual(reasons);
});
