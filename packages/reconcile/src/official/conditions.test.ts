import { expect, test } from "vitest";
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
