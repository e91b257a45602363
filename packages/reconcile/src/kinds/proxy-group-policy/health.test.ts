import { expect, test } from "vitest";
import { officialGroupsOf } from "../../official/admission.ts";
import { clock, longAgo, now } from "../testing/world.ts";
import { admissionBinding, admissionPolicy } from "./admission.ts";
import { diagnosePolicy } from "./health.ts";

const policyOf = (name, spec) => ({
  metadata: { namespace: "shop", name, creationTimestamp: longAgo },
  spec,
});
const generatedFor = (direction, allowed) => ({
  policy: admissionPolicy(direction, "shop", allowed, { defaultLoadBalancer: false }),
  binding: admissionBinding(direction, "shop"),
});
const on = (group, annotations = {}, metadata = {}) => ({
  metadata: {
    namespace: "shop",
    name: "web",
    annotations: { "tailscale.com/proxy-group": group, ...annotations },
    ...metadata,
  },
  spec: {},
});
const exposed = { "tailscale.com/expose": "true" };

function diagnose(changes) {
  const w = {
    policy: policyOf("groups", { ingress: ["edge"] }),
    siblings: [],
    ingress: generatedFor("ingress", ["edge"]),
    egress: generatedFor("egress", []),
    services: [on("edge", exposed)],
    ingresses: [on("edge")],
    changedAt: 0,
  };
  for (const change of changes) change(w);
  const generated = (name) => {
    const found = w[name.split("-")[1]];
    return found && { ...found, officialGroups: found.policy && officialGroupsOf(found.policy) };
  };
  const groupNamed = (name) => (name === "edge" ? { spec: { type: "ingress" } } : undefined);
  return diagnosePolicy({ ...w, policies: [w.policy, ...w.siblings], generated, groupNamed }, clock);
}

const set = (fields) => (w) => Object.assign(w, fields);
const edited = (part, fields) => (w) => Object.assign(w.ingress[part].spec, fields);
const allowingEgress = (name) =>
  set({
    policy: policyOf("groups", { ingress: ["edge"], egress: [name] }),
    egress: generatedFor("egress", [name]),
  });
const sibling = (spec) => set({ siblings: [policyOf("more", spec)] });
const unlabelled =
  (expression) =>
  ({ egress: { policy } }) => {
    policy.metadata.labels = undefined;
    policy.spec = { validations: [{ ...policy.spec.validations[0], expression }] };
  };
const elsewhere = admissionBinding("ingress", "bank").spec.matchResources;

test.for([
  ["all is well", [], "Healthy/Healthy", true],
  ["a new policy", [set({ ingress: {}, changedAt: now })], "Progressing/WaitingForOperator", false],
  ["that nobody enforces", [set({ ingress: {} })], "Down/PolicyNotEnforced", false],
  ["a deleted binding", [(w) => delete w.egress.binding], "Down/PolicyNotEnforced", false],
  [
    "one that only warns",
    [edited("binding", { validationActions: ["Warn"] })],
    "Down/PolicyNotEnforced",
    false,
  ],
  [
    "one for another namespace",
    [edited("binding", { matchResources: elsewhere })],
    "Down/PolicyNotEnforced",
    false,
  ],
  [
    "a rule that is switched off",
    [edited("policy", { matchConditions: [{}] })],
    "Degraded/PolicyNotEnforced",
    false,
  ],
  ...[
    { objectSelector: { matchLabels: { checked: "yes" } } },
    { namespaceSelector: { matchLabels: { tier: "gold" } } },
    { namespaceSelector: { matchExpressions: [{ key: "tier", operator: "Exists" }] } },
    { excludeResourceRules: [{ resources: ["services"] }] },
  ].flatMap((narrowing) =>
    [edited("binding", { matchResources: narrowing }), edited("policy", { matchConstraints: narrowing })].map(
      (change) => [
        `one narrowed by ${JSON.stringify(narrowing)}`,
        [change],
        "Degraded/PolicyNotEnforced",
        false,
      ],
    ),
  ),
  [
    "a binding for some resources only",
    [edited("binding", { matchResources: { resourceRules: [{ resources: ["ingresses"] }] } })],
    "Degraded/PolicyNotEnforced",
    false,
  ],
  ["a second policy that is left out", [sibling({ egress: ["out"] })], "Degraded/PolicyNotEnforced", false],
  [
    "rules that cannot be read",
    [set({ ingress: undefined, egress: undefined })],
    "Unknown/ClusterUnreadable",
    null,
  ],
  ["a wildcard", [(w) => w.policy.spec.ingress.push("*")], "Degraded/InvalidPolicy", true],
  ["in the other policy", [sibling({ ingress: ["*"] })], "Healthy/Healthy", true],
  ["a group that does not exist", [allowingEgress("egres")], "Degraded/ProxyGroupNotFound", true],
  ["a group of the other type", [allowingEgress("edge")], "Degraded/ProxyGroupWrongType", true],
  ["an older Ingress", [set({ ingresses: [on("other")] })], "Degraded/PolicyViolated", true],
  [
    "that is on its way out",
    [set({ ingresses: [on("other", {}, { deletionTimestamp: longAgo })] })],
    "Healthy/Healthy",
    true,
  ],
  ["egress by an ingress group's name", [set({ services: [on("edge")] })], "Degraded/PolicyViolated", true],
  [
    "rules that assume annotations",
    [unlabelled("!('a' in object.metadata.annotations)")],
    "Degraded/PolicyRefusesTooMuch",
    true,
  ],
  [
    "another operator's that do not",
    [unlabelled("!has(object.metadata.annotations)")],
    "Healthy/Healthy",
    true,
  ],
])("%s", ([, changes, expected, isEnforced]) => {
  const { verdict, enforced } = diagnose(changes);
  expect([`${verdict.status}/${verdict.reason}`, enforced]).toEqual([expected, isEnforced]);
});

test("a failure that the operator reports needs no patience", () => {
  const conditions = [
    { type: "ProxyGroupPolicyReady", reason: "ProxyGroupPolicyFailed", message: "forbidden" },
  ];
  const failed = (w) => Object.assign(w.policy, { status: { conditions } });
  expect(diagnose([set({ ingress: {}, changedAt: now }), failed]).verdict).toMatchObject({
    status: "Down",
    message: expect.stringContaining("reports: forbidden."),
  });
});

test("the namespace's groups are listed together, and violations are named and counted only there", () => {
  const { groups } = diagnose([sibling({ egress: ["edge", "out"] })]);
  const { violations, verdict } = diagnose([set({ ingresses: [on("other")] })]);
  expect(groups.map(Object.values)).toEqual([
    ["edge", "ingress", "usable"],
    ["edge", "egress", "wrong-type"],
    ["out", "egress", "missing"],
  ]);
  expect(violations).toEqual([{ kind: "Ingress", namespace: "shop", name: "web", proxyGroup: "other" }]);
  expect(JSON.stringify(verdict)).not.toContain("web");
  expect(diagnose([set({ ingresses: [on("other"), on("third")] })]).verdict).toEqual(verdict);
});
