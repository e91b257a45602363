import { expect, test } from "vitest";
import { activeDnsConfig, nameserverDeployment, nameserverService, updatedDeployment } from "./nameserver.ts";

const config = (name, creationTimestamp, metadata = {}, nameserver = {}) => ({
  metadata: { name, creationTimestamp, ...metadata },
  spec: { nameserver },
});
const long = "l".repeat(100);
const serviceOf = (name) => nameserverService(config(name), "tailscale", undefined);

test.each([
  ["the oldest", [config("a", "2"), config("b", "1")], undefined, "b"],
  ["the first by name within a second", [config("b", "1"), config("a", "1")], undefined, "a"],
  ["the one that has the nameserver", [config("a", "1"), config("b", "1")], serviceOf("b"), "b"],
  [
    "the one that had it, while its Service is gone",
    [config("a", "1"), { ...config("b", "1"), status: { nameserver: { ip: "10.96.0.53" } } }],
    undefined,
    "b",
  ],
  ["found by a name that no label can hold", [config("a", "1"), config(long, "2")], serviceOf(long), long],
  [
    "never one being deleted",
    [config("a", "1", { deletionTimestamp: "3" }), config("b", "2")],
    serviceOf("a"),
    "b",
  ],
])("the DNSConfig in force is %s", (_, configs, service, expected) => {
  expect(activeDnsConfig(configs, service).metadata.name).toBe(expected);
});

const deployment = (nameserver) => nameserverDeployment(config("a", "1", {}, nameserver), "tailscale");

test.each([
  ["nothing", { image: { repo: "", tag: "stable" }, pod: { tolerations: [] } }, undefined],
  ["the count alone", { replicas: 3 }, { replicas: 3, template: { spec: { dnsPolicy: "ClusterFirst" } } }],
  [
    "the image, and keeps a rollout restart",
    { image: { tag: "v2" } },
    {
      template: {
        metadata: { annotations: { restartedAt: "now" } },
        spec: { containers: [{ image: "docker.io/tailscale/k8s-nameserver:v2" }] },
      },
    },
  ],
])("an update of the Deployment changes %s", (_, nameserver, expected) => {
  const current = deployment({});
  current.spec.template.metadata.annotations = { restartedAt: "now" };
  current.spec.template.spec.dnsPolicy = "ClusterFirst";
  expect({ spec: updatedDeployment(current, deployment(nameserver))?.spec }).toMatchObject({
    spec: expected,
  });
});

test.for([
  [1, undefined],
  [0, "docker.io/tailscale/k8s-nameserver:stable"],
])("with %i Pods ready, the image's short name gives way to %s", ([readyReplicas, image]) => {
  const current = {
    ...deployment({ image: { repo: "tailscale/k8s-nameserver" } }),
    status: { readyReplicas },
  };
  expect(updatedDeployment(current, deployment({}))?.spec.template.spec.containers[0].image).toBe(image);
});
