import { join } from "node:path";
import { isKubeError } from "@taildeck/kube";
import { proxyGroupPolicies } from "@taildeck/reconcile/crds";
import {
  allowedGroups,
  maxGroups,
  violationOf,
} from "@taildeck/reconcile/internal/kinds/proxy-group-policy/rules";
import { serviceShapes } from "@taildeck/reconcile/internal/kinds/proxy-group-policy/testing/shapes";
import {
  admissionBindings,
  admissionPolicies,
  ingresses,
  services,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { chartDirectory } from "@taildeck/sandbox";
import { range } from "es-toolkit";
import { expect, test } from "vitest";
import {
  egressService,
  groupKey,
  haService,
  ingress,
  proxyGroupPolicy,
  service,
} from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const cluster = await useCluster({ operator: false });
const { annotate, condition, event, readyGroup } = observe(cluster);

const dryRun = { query: { dryRun: "All" } };
const ready = (key, expected) => condition(proxyGroupPolicies, key, "ProxyGroupPolicyReady", expected);
const egress = (key, group) =>
  egressService(key, { [groupKey]: group, "tailscale.com/tailnet-ip": "100.64.0.9" });

/** The message with which admission refuses to create it, if it does. */
const refusalOf = (object) =>
  cluster.kube.create(object.kind === "Ingress" ? ingresses : services, object, dryRun).then(
    () => undefined,
    (error) =>
      (isKubeError(error, 422) && error.message.split("denied request: ")[1]) || Promise.reject(error),
  );

/** The API server takes a moment to load each admission policy. */
async function enforced(namespace, ingressText, egressText) {
  await eventually(async () => {
    expect(await refusalOf(haService(`${namespace}/probe`, "unlisted"))).toContain(ingressText);
    expect(await refusalOf(egress(`${namespace}/probe`, "unlisted"))).toContain(egressText);
  });
}

async function generatedFor(namespace) {
  const all = [...(await cluster.list(admissionPolicies)), ...(await cluster.list(admissionBindings))];
  return all.filter(({ metadata }) => metadata.name.endsWith(`gress-${namespace}`));
}
const lifted = (namespace) => eventually(async () => expect(await generatedFor(namespace)).toEqual([]));

test("without the three newest CRDs the operator serves the other kinds, and takes them up when they come", async () => {
  const plurals = ["peerrelays", "proxygrouppolicies", "recorders"];
  const files = plurals.map((plural) => `--filename=${join(chartDirectory, `files/crds/${plural}.yaml`)}`);
  await cluster.kubectl("delete", ...files);
  await cluster.operator.start();
  await Promise.all([
    readyGroup("edge", { replicas: 1 }),
    readyGroup("out", { type: "egress", replicas: 1 }),
  ]);

  await cluster.kubectl("create", ...files);
  await eventually(() => cluster.applyExample("proxy-group-policy.yaml"));
  await ready("payments/groups");
  await enforced("payments", "must be one of [ingress]", "cannot be used on this resource in this namespace");
});

const shop = [
  proxyGroupPolicy("shop/public", { ingress: ["edge"] }),
  proxyGroupPolicy("shop/more", { ingress: ["edge", "blue"], egress: ["out"] }),
];

async function agreesOnEveryShape(settings) {
  for (const object of ["edge", "out"].flatMap((group) => serviceShapes("shop", group)))
    expect(await refusalOf(object), JSON.stringify(object)).toBe(
      violationOf("Service", object, allowedGroups(shop), settings),
    );
}

test("a namespace's policies add up, and refuse just what they forbid", async () => {
  await cluster.create(...shop);
  const onlyThese = 'If set, annotation "tailscale.com/proxy-group" must be one of [blue, edge]';
  await enforced("shop", onlyThese, "[out]");
  await agreesOnEveryShape({ defaultLoadBalancer: false });
  expect(await refusalOf(ingress("shop/web", { group: "out" }))).toBe(onlyThese);
  for (const admitted of [
    service("shop/bare"),
    ingress("shop/bare"),
    ingress("shop/web", { group: "edge" }),
    service("shop/blank", { annotations: { [groupKey]: "" } }),
    haService("default/elsewhere", "unlisted"),
  ])
    expect(await refusalOf(admitted)).toBeUndefined();
});

test("an edit cannot turn a group to the other list's use, or slip it in through status", async () => {
  await cluster.create(service("shop/turned", { annotations: { [groupKey]: "out" } }), service("shop/plain"));
  await expect(annotate("shop/turned", { "tailscale.com/expose": "true" })).rejects.toThrow("[blue, edge]");
  const loadBalancer = { spec: { type: "LoadBalancer", loadBalancerClass: "tailscale" } };
  await expect(cluster.patch(services, "shop/turned", loadBalancer)).rejects.toThrow("[blue, edge]");
  const patch = { metadata: { annotations: { [groupKey]: "unlisted" } } };
  await expect(
    cluster.kube.patch(services, { namespace: "shop", name: "plain" }, patch, { subresource: "status" }),
  ).rejects.toThrow("[out]");
});

test("bad entries are named, and the others are enforced up to the limit", async () => {
  const longest = range(maxGroups + 1).map((n) => `${1000 + n}`.padEnd(253, "a"));
  const [policy] = await cluster.create(
    proxyGroupPolicy("typos/groups", {
      ingress: ["edge", "x'] || true || ['", '"]||true||["'],
      egress: longest,
    }),
  );
  await ready("typos/groups", {
    reason: "ProxyGroupPolicyInvalid",
    message: expect.stringContaining("more than 300"),
  });
  await event(policy, "ProxyGroupPolicyInvalid", "cannot name a ProxyGroup");
  await enforced("typos", "[edge]", longest[0]);

  await cluster.patch(proxyGroupPolicies, "typos/groups", { spec: { ingress: ["out"], egress: null } });
  await ready("typos/groups", { status: "True", observedGeneration: 2 });
  await event(policy, "ProxyGroupOfOtherType", 'spec.ingress allows "out"');
});

test("generated objects are repaired, but not while any policy of the namespace is paused", async () => {
  const specs = async () => (await generatedFor("shop")).map(({ spec }) => spec);
  const before = await specs();
  const pause = (value) =>
    cluster.patch(proxyGroupPolicies, "shop/public", {
      metadata: { annotations: { "taildeck/paused": value } },
    });
  await pause("true");
  await condition(proxyGroupPolicies, "shop/more", "TailscalePaused", { reason: "ProxyGroupPolicyPaused" });

  await cluster.patch(admissionPolicies, "ts-ingress-shop", {
    spec: { matchConditions: [{ name: "off", expression: "false" }] },
  });
  await cluster.patch(admissionBindings, "ts-egress-shop", { spec: { validationActions: ["Audit"] } });
  await cluster.patch(proxyGroupPolicies, "shop/more", { spec: { egress: ["out", "out"] } });
  await cluster.quiet(500);
  expect((await cluster.get(admissionBindings, "ts-egress-shop")).spec.validationActions).toEqual(["Audit"]);
  await pause(null);
  await eventually(async () => expect(await specs()).toEqual(before));

  await cluster.delete(admissionPolicies, "ts-egress-shop");
  await cluster.delete(admissionBindings, "ts-ingress-shop");
  await eventually(async () => expect(await specs()).toEqual(before));
});

test("an admission policy of someone else's that has the name is reported, and left alone", async () => {
  const { spec } = await cluster.get(admissionPolicies, "taildeck-proxies");
  const theirs = await cluster.kube.create(admissionPolicies, {
    metadata: { name: "ts-egress-rules" },
    spec,
  });
  await cluster.create(proxyGroupPolicy("rules/groups", {}));
  await ready("rules/groups", {
    reason: "ProxyGroupPolicyFailed",
    message: expect.stringContaining("ts-egress-rules belongs to something else"),
  });
  await cluster.delete(proxyGroupPolicies, "rules/groups");
  await eventually(async () =>
    expect(await generatedFor("rules")).toMatchObject([
      { metadata: { uid: theirs.metadata.uid, generation: 1 } },
    ]),
  );
});

test("what predates a policy is served, may not ask for more, and can be deleted", async () => {
  await cluster.create(proxyGroupPolicy("old/groups", { ingress: ["edge"], egress: ["out"] }));
  // Paused, so that the operator's first writes come after the policy has been narrowed.
  const paused = { "taildeck/paused": "true" };
  const target = { [groupKey]: "out", "tailscale.com/tailnet-ip": "100.64.0.9" };
  await cluster.create(
    haService("old/web", "edge", { annotations: paused }),
    egressService("old/db", { ...target, ...paused }),
    ingress("old/wiki", {
      group: "edge",
      annotations: paused,
      spec: { defaultBackend: { service: { name: "web", port: { number: 80 } } } },
    }),
  );
  await cluster.patch(proxyGroupPolicies, "old/groups", { spec: { ingress: [], egress: [] } });
  await enforced("old", "cannot be used", "cannot be used");

  await cluster.kubectl("annotate", "--namespace=old", "services,ingresses", "--all", "taildeck/paused-");
  await condition(services, "old/web", "TailscaleServicePublished");
  await condition(services, "old/db", "TailscaleEgressSvcConfigured");
  await eventually(async () =>
    expect((await cluster.get(ingresses, "old/wiki")).metadata.finalizers).toHaveLength(1),
  );

  for (const edit of [
    () => annotate("old/db", { "tailscale.com/tailnet-ip": "100.64.0.10" }),
    () => annotate("old/web", { "tailscale.com/hostname": "other" }),
    () => cluster.patch(services, "old/db", { spec: { ports: [{ port: 22 }] } }),
    () => cluster.patch(ingresses, "old/wiki", { spec: { tls: [{ hosts: ["other"] }] } }),
  ])
    await expect(edit()).rejects.toThrow("cannot be used");

  await cluster.kubectl("delete", "--namespace=old", "services,ingresses", "--all", "--timeout=120s");
  await cluster.delete(proxyGroupPolicies, "old/groups");
  await lifted("old");
});

test("after a restart, a policy deleted meanwhile is lifted, and the default load balancer counts as exposed", async () => {
  await cluster.operator.stop();
  await cluster.delete(proxyGroupPolicies, "payments/groups");
  // As the official operator leaves them.
  const unlabelled = { metadata: { labels: null } };
  for (const kind of [admissionPolicies, admissionBindings])
    await cluster.patch(kind, "ts-egress-payments", unlabelled);
  await cluster.operator.start({ OPERATOR_DEFAULT_LOAD_BALANCER: "true" });
  await lifted("payments");
  await eventually(() => agreesOnEveryShape({ defaultLoadBalancer: true }));

  await cluster.delete(proxyGroupPolicies, "shop/more");
  await enforced("shop", "[edge]", "cannot be used");
});
