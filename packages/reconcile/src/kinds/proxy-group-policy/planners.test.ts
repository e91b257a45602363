import { range } from "es-toolkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { intentOf } from "../../exposure/service-intent.ts";
import { isGenerated } from "../../official/admission.ts";
import { admissionPolicy, guardedNamespaceOf, updatedAdmission } from "./admission.ts";
import { allowedGroups, denialMessage, directionOf, maxGroups } from "./rules.ts";
import { policyReport } from "./status.ts";
import { serviceShapes } from "./testing/shapes.ts";

const settings = { defaultLoadBalancer: false };
const policy = (spec) => ({ metadata: { namespace: "shop", name: "groups", generation: 3 }, spec });
const groups = new Map([
  ["edge", { spec: { type: "ingress" } }],
  ["out", { spec: { type: "egress" } }],
]);
const reportOf = (spec) =>
  policyReport(policy(spec), allowedGroups([policy(spec)]), (name) => groups.get(name));

test("a namespace's policies add up to sorted lists", () => {
  const policies = [{ ingress: ["b", "a"] }, {}, { ingress: ["a", "c"], egress: ["z"] }].map(policy);
  expect(allowedGroups(policies)).toEqual({ ingress: ["a", "b", "c"], egress: ["z"] });
});

test.for([true, false])(
  "each Service answers to the list of what the operator makes of it (default load balancer: %s)",
  (defaultLoadBalancer) => {
    const seen = new Set();
    for (const service of serviceShapes("shop", "edge")) {
      const clusterIP = service.spec.type === "ExternalName" ? undefined : "10.0.0.1";
      const { mode } = intentOf(
        { ...service, spec: { ...service.spec, clusterIP } },
        { defaultLoadBalancer },
      );
      seen.add(`${mode} ${directionOf(service, { defaultLoadBalancer })}`);
    }
    expect([...seen].filter((each) => each.startsWith("ha")).sort()).toEqual([
      "haEgress egress",
      "haIngress ingress",
    ]);
  },
);

test("no entry can become code in an expression", async () => {
  const hostile = fc.string({ unit: fc.constantFrom(..."ab.-'\"\\]|\n é") });
  const property = fc.property(fc.array(hostile), (ingress) => {
    const { spec } = admissionPolicy(
      "ingress",
      "shop",
      allowedGroups([policy({ ingress })]).ingress,
      settings,
    );
    expect(spec.validations[0].expression).toMatch(
      /^variables\.group in \[""(,"[ab.-]+")*\] \|\| !variables\.applies \|\| variables\.isUnchanged$/,
    );
  });
  await fc.assert(property, { seed: 9 });
});

test.for([
  [{ ingress: ["edge"], egress: ["out"] }, "True", "ProxyGroupPolicyEnforced"],
  [{}, "True", "ProxyGroupPolicyEnforced"],
  [
    { ingress: ["edge", "*", "Edge", "a, b", ""] },
    "False",
    'spec.ingress has "*", "Edge", "a, b", "", which cannot',
  ],
  [{ egress: range(9).map((n) => `!${n}`) }, "False", '"!4" and 4 more'],
  [{ egress: range(maxGroups + 1).map((n) => `g${1000 + n}`) }, "False", 'leaves out "g1300": remove some'],
])("the condition of policy %#", ([spec, status, message]) => {
  expect(reportOf(spec).conditions).toMatchObject([{ status, message: expect.stringContaining(message) }]);
});

test("a group that is missing or in the wrong list gets a warning", () => {
  expect(reportOf({ ingress: ["edge", "egde", "out"], egress: ["out", "*"] }).warnings).toEqual([
    { reason: "ProxyGroupNotFound", message: expect.stringContaining('spec.ingress allows "egde",') },
    { reason: "ProxyGroupOfOtherType", message: expect.stringContaining('spec.ingress allows "out",') },
  ]);
});

test.for([
  ["ts-ingress-shop", "shop"],
  ["ts-egress-ts-ingress-a", "ts-ingress-a"],
  ["ts-ingress-rules.example.com", undefined],
  ["taildeck-proxies", undefined],
])("%s guards the namespace %s", ([name, namespace]) => {
  expect(guardedNamespaceOf({ metadata: { name } })).toBe(namespace);
});

test.for([
  [denialMessage([]), true],
  [denialMessage(["a", "b"]), true],
  ['annotation "tailscale.com/proxy-group" is required', false],
  [undefined, false],
])("that an unlabelled policy which says %j was generated is %s", ([message, is]) => {
  expect(isGenerated({ metadata: { name: "ts-ingress-shop" }, spec: { validations: [{ message }] } })).toBe(
    is,
  );
});

test("a repair drops what was added to the spec, and keeps others' labels", () => {
  const desired = admissionPolicy("egress", "shop", ["out"], settings);
  const stored = {
    ...desired,
    metadata: { ...desired.metadata, labels: { ...desired.metadata.labels, team: "a" } },
  };
  const disabled = {
    ...stored,
    spec: { ...stored.spec, matchConditions: [{ name: "never", expression: "false" }] },
  };
  expect([updatedAdmission(stored, desired), updatedAdmission(disabled, desired)]).toEqual([
    undefined,
    stored,
  ]);
});
