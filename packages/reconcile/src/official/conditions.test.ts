import { expect, test } from "vitest";
import { groupOf, world } from "../kinds/testing/world.ts";
import { withOfficialCauses } from "./conditions.ts";

const causesOf = (...conditions) =>
  withOfficialCauses({ status: { conditions } })
    .status.conditions.filter(({ type }) => type.endsWith("Cause"))
    .map(({ reason, message }) => (reason === message ? reason : `${reason}: ${message}`));

test.for([
  ["TailscaleProxyReady", "error verifying ProxyClass for Service: not found", ["ClassNotReady"]],
  ["TailscaleProxyReady", "failed to provision: the webhook says to use a ProxyClass", []],
  [
    "TailscaleProxyReady",
    "unable to provision proxy resources: invalid config: mode",
    ["ProvisioningFailed"],
  ],
  ["TailscaleProxyReady", "unable to provision proxy resources: invalid Service: tag", []],
  [
    "ConnectorReady",
    "Failed creating Connector: error verifying ProxyClass for Connector: no",
    ["ClassNotReady"],
  ],
  [
    "ProxyGroupReady",
    'the ServiceAccount "a" used for the API server proxy in auth mode does not exist but',
    ["AuthAccountMissing"],
  ],
  [
    "KubeAPIServerProxyValid",
    "error ensuring exclusive ownership of Tailscale Service svc:a: it is owned. To proceed, go",
    ["NameTaken: it is owned"],
  ],
  ["TailscaleEgressSvcConfigured", "unable to allocate additional ports", ["ProvisioningFailed"]],
  ["TailscaleEgressSvcConfigured", "ConfigurationFailed:ProxyGroup:a:Config:1", []],
])("%s with the message %j has the causes %j", ([type, message, causes]) => {
  expect(causesOf({ type, status: "False", message })).toEqual(causes);
});

test("a cause that Taildeck left behind is dropped", () => {
  expect(causesOf({ type: "TailscaleProxyReadyCause", status: "True", reason: "ClassNotReady" })).toEqual([]);
});

test.for([
  ["invalid ProxyGroup spec: a rule of a later version", 1, "Degraded/ProvisioningFailed"],
  ["invalid ProxyGroup spec: a rule that an earlier spec broke", 0, "Degraded/OperatorNotResponding"],
  ["waiting for config in spec.kubeAPIServer to be marked valid", 1, "Healthy/Healthy"],
])("a running group that the plan accepts, refused with %j", ([message, observedGeneration, expected]) => {
  const w = world();
  const ready = { type: "ProxyGroupReady", status: "False", reason: "ProxyGroupInvalid" };
  w.group = withOfficialCauses({
    ...w.group,
    status: { conditions: [{ ...ready, message, observedGeneration }] },
  });
  const { status, reason } = groupOf(w).verdict;
  expect(`${status}/${reason}`).toBe(expected);
});
