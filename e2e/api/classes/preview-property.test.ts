import { proxyClassYaml } from "@taildeck/reconcile/class/yaml";
import { proxyClasses } from "@taildeck/reconcile/crds";
import { arbitrarySpec } from "@taildeck/reconcile/internal/class/testing/arbitrary";
import { conditionOf, keyOf, services, statefulSets } from "@taildeck/reconcile/kubernetes";
import { isEqual } from "es-toolkit";
import { get, set } from "es-toolkit/compat";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  backend,
  classKey,
  connector,
  egressService,
  ingress,
  loadBalancer,
  proxyClass,
  proxyGroup,
} from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { admin, api, cluster } from "./fixture.ts";

const uses = (name) => ({ [classKey]: name });
const parents = [
  loadBalancer("store/by-label", { labels: uses("subject"), annotations: uses("other") }),
  loadBalancer("store/by-default"),
  loadBalancer("store/opted-out", { annotations: uses("") }),
  loadBalancer("store/of-another-class", { annotations: uses("other") }),
  loadBalancer("store/turns-invalid"),
  egressService("store/outbound", { "tailscale.com/tailnet-ip": "100.64.0.9", ...uses("subject") }),
  proxyGroup("ingress", { replicas: 1, proxyClass: "subject" }),
  proxyGroup("egress", { replicas: 1, type: "egress" }),
  ingress("store/site", { spec: { defaultBackend: backend("by-default") } }),
  connector("router", { exitNode: true, proxyClass: "subject" }),
  connector("classless", { exitNode: true }),
];
const usersOfSubject = 7;

/** An edit takes one of these parts from a random class, since a whole new class restarts nearly everything. */
const parts = [
  "spec",
  "spec.metrics",
  "spec.tailscale",
  "spec.staticEndpoints",
  "spec.useLetsEncryptStagingEnvironment",
  "spec.statefulSet.labels",
  "spec.statefulSet.annotations",
  "spec.statefulSet.pod.labels",
  "spec.statefulSet.pod.annotations",
  "spec.statefulSet.pod.tailscaleContainer.debug",
  "spec.statefulSet.pod.tailscaleContainer.resources",
];

async function storedTemplates() {
  const all = await cluster.list(statefulSets, "tailscale");
  return new Map(all.map(({ metadata, spec }) => [metadata.name, spec.template]));
}

/** Saves the class, and waits until the operator has nothing left to do about it. */
async function save(yaml) {
  await admin.proxyClasses.save.mutate({ name: "subject", yaml });
  await eventually(async () => {
    const saved = await cluster.get(proxyClasses, "subject");
    const observedGeneration = saved.metadata.generation;
    expect(conditionOf(saved, "ProxyClassReady")).toMatchObject({ status: "True", observedGeneration });
    expect((await preview(yaml)).affected).toEqual([]);
  });
  await cluster.quiet(500);
}

async function preview(yaml) {
  const { body } = await api.rest("admin", "POST", "/proxy-classes/preview", { yaml });
  expect(body).toMatchObject({ valid: true, errors: [] });
  return body;
}

test("previewed restarts are exactly the Pod templates that the operator then changes", async () => {
  const subject = proxyClass("subject");
  await cluster.create(subject, proxyClass("other"), ...parents);
  for (const { metadata } of parents) await observe(cluster).statefulSetOf(keyOf(metadata));
  await cluster.patch(services, "store/turns-invalid", {
    metadata: { annotations: { "tailscale.com/tags": "bad" } },
  });
  await cluster.quiet();

  const outcomes = new Set();
  for (const [index, spec] of (await fc.sample(arbitrarySpec, { seed: 1, numRuns: 20 })).entries()) {
    const part = parts[index % parts.length];
    const yaml = proxyClassYaml(set(subject, part, get({ spec }, part)));
    const before = await storedTemplates();
    const { affected } = await preview(yaml);
    await save(yaml);

    const changed = [...(await storedTemplates())]
      .filter(([name, template]) => !isEqual(template, before.get(name)))
      .map(([name]) => name);
    const previewed = affected.filter(({ restarts }) => restarts).map(({ name }) => name);
    expect(previewed.sort(), `edit ${index}, of ${part}:\n${yaml}`).toEqual(changed.sort());

    if (changed.length > 0) outcomes.add(changed.length === usersOfSubject ? "all restart" : "some restart");
    else outcomes.add(affected.length > 0 ? "changed in place" : "untouched");
  }
  expect(outcomes).toEqual(new Set(["all restart", "some restart", "changed in place", "untouched"]));
});
