import { describe, expect, test } from "vitest";
import { classWith, classWithPod, settings } from "../../../class/testing/fixtures.ts";
import {
  ownersOf,
  planPublish,
  planRelease,
  withCurrentOperatorId,
} from "../../../common/tailscale-service.ts";
import { authKeyOf, proxyConfigOf } from "../../../proxy/config.ts";
import { asOwner } from "../../../proxy/group/api-server.ts";
import { configSecret, replicaConfig } from "../children.ts";
import { groupStatefulSet } from "../stateful-set.ts";
import { classViolation, groupViolation } from "../validate.ts";
import { adoptableNames, newClaim, planServing, staleClaimsOf } from "./serving.ts";

const groupWith = (kubeAPIServer = {}, name = "kube", replicas = 2) => ({
  metadata: { name, uid: "uid", finalizers: ["tailscale.com/kube-apiserver-finalizer"] },
  spec: { type: "kube-apiserver", replicas, kubeAPIServer },
});
const group = groupWith();

describe("ownership follows the UID", () => {
  const own = { operatorID: "us", resource: asOwner(group) };
  const publication = { name: "svc:kube", tags: ["tag:k8s"], ports: ["tcp:443"], operatorId: "us" };
  const ownedBy = (ownerRefs) => ({
    ...publication,
    annotations: { "tailscale.com/owner-references": JSON.stringify({ ownerRefs }) },
  });

  test.for([
    ["the group", [own], "keep", "delete"],
    ["nobody", [], "refuse", "none"],
    ["an Ingress of this cluster", [{ operatorID: "us" }], "refuse", "none"],
    [
      "an earlier group of its name",
      [{ ...own, resource: { ...own.resource, uid: "old" } }],
      "refuse",
      "none",
    ],
    [
      "the cluster that this one is a copy of",
      [{ operatorID: "them", resource: { ...own.resource, uid: "old" } }],
      "refuse",
      "none",
    ],
    ["the group and another cluster", [own, { operatorID: "them" }], "refuse", "put"],
  ])("a Service owned by %s", ([, owners, publishing, releasing]) => {
    const found = ownedBy(owners);
    expect(planPublish(found, { ...publication, resource: own.resource }).action).toBe(publishing);
    expect(planRelease(found, "us", "uid").action).toBe(releasing);
  });

  test("an entry with the group's UID and an earlier operator ID is the group's, but not a mere claim's", () => {
    const found = { ...ownedBy([{ ...own, operatorID: "earlier" }]), addrs: ["100.64.0.1", "fd7a::1"] };
    const { action, service } = planPublish(found, { ...publication, resource: own.resource });
    expect([action, ownersOf(service), service.addrs]).toEqual(["put", [own], found.addrs]);
    expect(planRelease(withCurrentOperatorId(found, "us", "uid"), "us", "uid").action).toBe("delete");
    expect(planRelease(found, "us", "uid").action).toBe("none");
  });

  test("a new Service names the group, and no Ingress of the same cluster can join or delete it", () => {
    const { service } = planPublish(undefined, { ...publication, resource: own.resource });
    expect(ownersOf(service)).toEqual([own]);
    expect([planPublish(service, publication).action, planRelease(service, "us").action]).toEqual([
      "refuse",
      "none",
    ]);
  });
});

describe("what the replicas serve", () => {
  const claim = (host, changes = {}) => ({ ...newClaim(group, `svc:${host}`), domain: host, ...changes });
  const [empty, issued] = [{ isIssued: false }, { isIssued: true }];
  const viewOf = (claims, certificates = {}, replicas = [{ ordinal: 0 }, { ordinal: 1 }]) => ({
    replicas: () => replicas,
    certificate: (domain) => certificates[domain],
    claim: (_, name) => claims.find((each) => each.name === name),
    claimsOwnedBy: () => claims,
  });
  const both = [claim("old"), claim("kube")];

  // A name in brackets is served but not advertised.
  test.for([
    ["before its Secret exists", [claim("kube")], {}, ["", ""], []],
    ["before it has a certificate", [claim("kube")], { kube: empty }, ["(kube)", "(kube)"], []],
    ["with a certificate", [claim("kube")], { kube: issued }, ["kube", "kube"], []],
    ["renamed to a name that is refused", [claim("old")], { old: issued }, ["old", "old"], []],
    ["renamed, without a certificate", both, { old: issued, kube: empty }, ["(kube)", "old"], []],
    ["renamed, with a certificate", both, { old: issued, kube: issued }, ["kube", "kube"], ["old"]],
    [
      "renamed from a name that never served",
      both,
      { old: empty, kube: empty },
      ["(kube)", "(kube)"],
      ["old"],
    ],
    ["a release that has begun", [claim("kube", { releasing: true })], { kube: issued }, ["", ""], ["kube"]],
    ["the claim of an earlier group", [claim("kube", { uid: "old" })], { kube: issued }, ["", ""], ["kube"]],
  ])("%s", ([, claims, certificates, served, stale]) => {
    const view = viewOf(claims, certificates);
    const shown = [...planServing(group, view).values()].map(({ serviceName = "", advertiseServices }) =>
      serviceName.replace(/^svc:(.*)/, advertiseServices.includes(serviceName) ? "$1" : "($1)"),
    );
    expect([shown, staleClaimsOf(group, view).map(({ domain }) => domain)]).toEqual([served, stale]);
  });

  test("a name that is served without a claim is adopted, unless another holds it", () => {
    const replicas = [0, 1].map((ordinal) => ({
      ordinal,
      config: { apiServer: { serviceName: "svc:old" } },
      state: { profile: { dnsSuffix: "tail1.ts.net" } },
    }));
    expect(adoptableNames(group, viewOf([], {}, replicas))).toEqual([
      claim("old", { domain: "old.tail1.ts.net" }),
    ]);
    expect(adoptableNames(group, viewOf([{ name: "svc:old", kind: "Ingress" }], {}, replicas))).toEqual([]);
  });
});

test.for([[undefined], [classWith({ metrics: { enable: false }, tailscale: {} })]])(
  "a config that is read and written again keeps its bytes, and its key stays apart",
  ([proxyClass]) => {
    const carried = {
      serviceName: "svc:kube",
      advertiseServices: ["svc:kube"],
      staticEndpoints: ["203.0.113.1:30000"],
    };
    const config = replicaConfig({ group, proxyClass, settings }, 0, "https://control.example.com", carried);
    const secret = configSecret(group, "tailscale", 0, config, "tskey-auth-1");
    expect(configSecret(group, "tailscale", 0, proxyConfigOf(secret), authKeyOf(secret))).toEqual(secret);
    expect(JSON.stringify(proxyConfigOf(secret))).not.toContain("tskey");
  },
);

test("scaling and renaming restart no Pod, and static endpoints keep their port", () => {
  const proxyClass = classWith({ staticEndpoints: { nodePort: { ports: [{ port: 30000 }] } } });
  const current = groupStatefulSet({ group, proxyClass, settings, newPort: "4000" });
  const edited = groupWith({ hostname: "prod" }, "kube", 5);
  expect(groupStatefulSet({ group: edited, proxyClass, settings, current, newPort: "5000" }).spec).toEqual({
    ...current.spec,
    replicas: 5,
  });
});

test.for([
  [groupWith({}, "kube-apiserver-auth-proxy"), undefined, undefined],
  [
    groupWith({ mode: "noauth" }, "kube-apiserver-auth-proxy"),
    undefined,
    "conflicts with the static ServiceAccount",
  ],
  [groupWith({}, "k".repeat(52)), undefined, undefined],
  [groupWith({}, "k".repeat(53)), undefined, "at most 52 characters"],
  [groupWith({}, "a.b"), undefined, "no dot"],
  [group, { tailscaleContainer: { image: "example.com/k8s-proxy:v1" } }, undefined],
  [group, { tailscaleContainer: { image: "tailscale/tailscale:v1" } }, 'expected a "k8s-proxy" image'],
  [group, { tailscaleInitContainer: {} }, "do not use init containers"],
])("validation %#: $2", ([each, pod, words]) => {
  const violation = groupViolation(each) ?? (pod && classViolation(each, classWithPod(pod)));
  expect(violation).toEqual(words && expect.stringContaining(words));
});
