import { describe, expect, test } from "vitest";
import { environmentOf } from "./environment.ts";
import { recoverFromOwners } from "./operator-id.ts";

describe("the operator ID, without a state Secret", () => {
  const service = (name, ...owners) => {
    const ownerRefs = owners.map((owner) => (typeof owner === "string" ? { operatorID: owner } : owner));
    return { name, annotations: { "tailscale.com/owner-references": JSON.stringify({ ownerRefs }) } };
  };
  const tailnet = (served, ...services) => ({ name: "prod", served, services });
  const unread = (...served) => ({
    name: "staging",
    served,
    services: { unreadable: "NoTailnetCredentials" },
  });
  const ofGroup = (operatorID, uid) => ({ operatorID, resource: { kind: "ProxyGroup", name: "api", uid } });
  const found = { source: "owner-annotations", id: "nA" };
  const undecided = (cause, ...candidates) => ({
    source: "undecided",
    cause: expect.stringContaining(cause),
    candidates,
  });

  test.for([
    ["the one owner", [tailnet(["a"], service("a", "nA"), service("theirs", "nB"))], found],
    [
      "the one common owner",
      [tailnet(["a", "b"], service("a", "nB", "nA"), service("b", "nA", "nC"))],
      found,
    ],
    [
      "common across tailnets",
      [tailnet(["a"], service("a", "nA", "nB")), tailnet(["a"], service("a", "nA"))],
      found,
    ],
    ["enough in the tailnets that answer", [tailnet(["a"], service("a", "nA")), unread("b")], found],
    [
      "not swayed by a Service without owners",
      [tailnet(["a", "b"], service("a", "nA"), { name: "b" })],
      found,
    ],
    [
      "the owner of this cluster's group",
      [tailnet(["a"], service("a", "nA", "nB"), service("api", ofGroup("nA", "ours")))],
      found,
    ],
    [
      "not the owner of a group of that name elsewhere",
      [tailnet([], service("api", ofGroup("nB", "theirs")))],
      { source: "unneeded" },
    ],
    ["unneeded if nothing is served", [unread()], { source: "unneeded" }],
    [
      "undecided between sharers",
      [tailnet(["a"], service("a", "nB", "nA"))],
      undecided("same several", "nA", "nB"),
    ],
    [
      "undecided between strangers",
      [tailnet(["a", "b"], service("a", "nA"), service("b", "nB"))],
      undecided("no one ID", "nA", "nB"),
    ],
    ["undecided if the tailnet cannot be read", [unread("a")], undecided("staging could not be read")],
    ["undecided if the Services are gone", [tailnet(["a"])], undecided("no one ID")],
    ["never something that is no ID", [tailnet(["a"], service("a", "$(id)"))], undecided("no one ID")],
  ])("is %s", ([, tailnets, expected]) => {
    expect(recoverFromOwners(tailnets, ["ours"])).toEqual(expected);
  });
});

describe("a variable", () => {
  const sources = {
    namespace: "tailscale",
    configMaps: new Map([["settings", { X: "shared" }]]),
    secrets: new Map([["private", { X: "hidden" }]]),
  };
  const [x, y] = ["X", "Y"].map(
    (name) => (value) => (typeof value === "string" ? { name, value } : { name, valueFrom: value }),
  );
  const open = (value) => ({ value, isPublic: true });
  const secretKeyRef = { name: "private", key: "X" };
  const hidden = { value: "hidden", isPublic: false, secretKeyRef };

  test.for([
    ["takes its last entry", { env: [x("a"), x("b")] }, open("b")],
    ["is unset by an empty last entry", { env: [x("a"), x("")] }, undefined],
    [
      "comes from a ConfigMap",
      { env: [x({ configMapKeyRef: { name: "settings", key: "X" } })] },
      open("shared"),
    ],
    ["comes from a whole ConfigMap", { envFrom: [{ configMapRef: { name: "settings" } }] }, open("shared")],
    [
      "prefers env to envFrom",
      { envFrom: [{ configMapRef: { name: "settings" } }], env: [x("a")] },
      open("a"),
    ],
    [
      "is another under a prefix",
      { envFrom: [{ prefix: "P", configMapRef: { name: "settings" } }] },
      undefined,
    ],
    ["comes from a Secret", { env: [x({ secretKeyRef })] }, hidden],
    ["comes from a whole Secret", { envFrom: [{ secretRef: { name: "private" } }] }, hidden],
    [
      "is unset by an optional key that is missing",
      { env: [x({ secretKeyRef: { name: "no", key: "X", optional: true } })] },
      undefined,
    ],
    [
      "is unknown if a needed key is missing",
      { env: [x({ secretKeyRef: { name: "no", key: "X" } })] },
      { isPublic: false },
    ],
    ["is the namespace", { env: [x({ fieldRef: { fieldPath: "metadata.namespace" } })] }, open("tailscale")],
    ["expands earlier ones only", { env: [y("1"), x("$(Y) $$(Y) $(Z)")] }, open("1 $(Y) $(Z)")],
    [
      "is secret if it expands a secret",
      { env: [y({ secretKeyRef }), x("a$(Y)")] },
      { value: "ahidden", isPublic: false },
    ],
    [
      "is unknown if it expands a Pod's field",
      { env: [y({ fieldRef: { fieldPath: "spec.nodeName" } }), x("$(Y)")] },
      { isPublic: false },
    ],
  ])("%s", ([, container, expected]) => {
    expect(environmentOf(container, sources).get("X")).toEqual(expected);
  });
});
