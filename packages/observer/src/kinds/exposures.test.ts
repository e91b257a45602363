import { expect, test } from "vitest";
import { exposureStateOf, exposuresFor } from "./exposures.ts";

const entry = (kind, spec, ...reasons) => ({
  row: { kind, serving: true, health: { status: "Healthy" } },
  object: { metadata: {}, spec },
  warnings: reasons.map((reason) => ({ reason })),
});

test.for([
  ["a Service", entry("Service", { ports: [{ port: 53, protocol: "UDP" }] }), { ports: ["udp:53"] }],
  ["an Ingress", entry("Ingress", {}), { ports: ["tcp:443"] }],
  ["an external name", entry("Service", { type: "ExternalName", ports: [{ port: 80 }] }), { ports: [] }],
  ["a setting that has no effect", entry("Ingress", {}, "CertificateIgnored"), { isInDoubt: false }],
  ["a policy in the way", entry("Ingress", {}, "BlockedByNetworkPolicy"), { isInDoubt: true }],
])("what an egress Service learns from %s", ([, target, expected]) => {
  expect(exposureStateOf(target)).toMatchObject(expected);
});

test.for([
  ["this cluster's", "us", "ours", { label: "an API server proxy", serving: false }, ["ProxyGroup:kube"]],
  ["another cluster's", "them", "theirs", undefined, []],
])("a target that is %s API server proxy", ([, operatorID, uid, exposure, followed]) => {
  const group = {
    row: { name: "kube" },
    diagnosis: { tailnet: { name: "(default)" }, group: { metadata: { uid: "ours" } } },
    apiServer: { view: { tailscaleService: "svc:kube", serving: false } },
  };
  const ownerRefs = [{ operatorID, resource: { kind: "ProxyGroup", name: "kube", uid } }];
  const service = {
    name: "svc:kube",
    annotations: { "tailscale.com/owner-references": JSON.stringify({ ownerRefs }) },
  };
  const { exposureOf, consulted } = exposuresFor(
    { metadata: {} },
    { groups: new Map([["kube", group]]), services: new Map(), operator: { id: "us" } },
  );
  expect(exposureOf("(default)", { service })).toEqual(exposure && expect.objectContaining(exposure));
  expect(consulted).toEqual(followed);
});
