import { isKubeError } from "@taildeck/kube";
import { readProxyClasses } from "@taildeck/reconcile/class/yaml";
import { classTemplates } from "@taildeck/reconcile/internal/class/templates";
import { arbitraryProxyClass } from "@taildeck/reconcile/internal/class/testing/arbitrary";
import {
  classWithPod,
  fieldsOf,
  refusedPods,
  settings,
} from "@taildeck/reconcile/internal/class/testing/fixtures";
import { proxyClassSchema } from "@taildeck/reconcile/internal/crds/proxy-class";
import { groupStatefulSet } from "@taildeck/reconcile/internal/kinds/proxy-group/stateful-set";
import { samePodTemplate } from "@taildeck/reconcile/internal/kubernetes/pod-template";
import { storedQuantity } from "@taildeck/reconcile/internal/kubernetes/quantity";
import { statefulSets } from "@taildeck/reconcile/kubernetes";
import { isEqual, mapValues } from "es-toolkit";
import { set } from "es-toolkit/compat";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { proxyGroup } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { useCluster } from "../support/vitest.ts";

const cluster = await useCluster({ operator: false });

const group = proxyGroup("subject", { type: "egress", replicas: 1 });
const planned = (proxyClass?) => groupStatefulSet({ group, proxyClass, settings }).spec;
const templateOf = (proxyClass) => planned(proxyClass).template;
const metadata = { namespace: "tailscale", name: "subject" };
const statefulSetWith = (template) => ({ metadata, spec: { ...planned(), replicas: 0, template } });

await cluster.kube.create(statefulSets, statefulSetWith(templateOf(undefined)));

/** Writes a template, and returns it as the API server stored it. */
async function store(template) {
  return (await cluster.kube.replace(statefulSets, statefulSetWith(template))).spec.template;
}

async function storeUnlessRefused(template) {
  return store(template).catch((error) => {
    if (!isKubeError(error, 422)) throw error;
  });
}

const withRequests = (requests) => classWithPod({ tailscaleContainer: { resources: { requests } } });

function emptyLike(value) {
  if (typeof value === "object") return Array.isArray(value) ? [] : {};
  return { string: "", number: 0, boolean: false }[typeof value];
}

test("a template is the same as what the server makes of it", async () => {
  await fc.assert(
    fc.asyncProperty(arbitraryProxyClass(), async (proxyClass) => {
      const template = templateOf(proxyClass);
      expect(samePodTemplate(await store(template), template)).toBe(true);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("emptying or removing any field is a change exactly when the stored template changes", async () => {
  const tried = new Set();
  const verdicts = { same: 0, changed: 0 };
  for (const proxyClass of await fc.sample(arbitraryProxyClass(), { seed: 2, numRuns: 100 })) {
    for (const [field, value] of fieldsOf(proxyClass.spec, ["spec"])) {
      const kindOfField = field
        .filter((step) => typeof step === "string")
        .slice(-2)
        .join(".");
      if (typeof field.at(-1) === "number" || tried.has(kindOfField)) continue;
      tried.add(kindOfField);

      const variants = [value, emptyLike(value), undefined]
        .map((replacement) =>
          JSON.parse(JSON.stringify(set(structuredClone(proxyClass), field, replacement))),
        )
        .filter((variant) => proxyClassSchema.safeParse(variant).success)
        .map(templateOf);
      const accepted = [];
      for (const template of variants) {
        const stored = await storeUnlessRefused(template);
        if (!stored) continue;
        for (const earlier of accepted) {
          const same = isEqual(earlier, stored);
          expect(samePodTemplate(earlier, template), field.join(".")).toBe(same);
          verdicts[same ? "same" : "changed"]++;
        }
        accepted.push(stored);
      }
    }
  }
  expect(verdicts.same).toBeGreaterThan(100);
  expect(verdicts.changed).toBeGreaterThan(100);
});

test("quantities are spelt as the server spells them", async () => {
  const digits = fc.oneof(
    fc.constantFrom("0", "1", "01", "5", "500", "1000", "1024", "953125"),
    fc.nat().map(String),
  );
  const suffix = fc.constantFrom(
    ..."numkMG",
    "",
    "",
    "Ki",
    "Mi",
    "Gi",
    "e0",
    "e3",
    "E3",
    "e+2",
    "e-1",
    "e-3",
    "e-7",
  );
  const spelling = fc
    .tuple(fc.constantFrom("", "", "", "+"), digits, fc.option(digits, { freq: 2 }), suffix)
    .map(([sign, whole, fraction, unit]) => `${sign}${whole}${fraction ? `.${fraction}` : ""}${unit}`);
  const typed = [
    1,
    "0.1",
    "1000m",
    "1024Mi",
    "1e3",
    ".5",
    "1.",
    "1.953125Ki",
    "1Ei",
    "8Ei",
    "1E",
    ...(await fc.sample(spelling, { seed: 3, numRuns: 1500 })),
  ];
  // Resources of this domain may be fractions, and need no limit.
  const requests = Object.fromEntries(typed.map((quantity, index) => [`kubernetes.io/r${index}`, quantity]));

  const stored = (await store(templateOf(withRequests(requests)))).spec.containers[0].resources.requests;
  const labelled = (spell) =>
    mapValues(requests, (quantity, name) => `${quantity} is ${spell(quantity, name)}`);
  expect(labelled(storedQuantity)).toEqual(labelled((_, name) => stored[name]));
});

test.each([
  [1, "1000m", true],
  ["0.1", "100m", true],
  ["1024Mi", "1Gi", true],
  [1000, "1k", true],
  ["1e3", "1k", false],
  ["1Gi", 1073741824, false],
])("going from %j to %j keeps the StatefulSet's revision: %s", async (from, to, same) => {
  const [before, after] = [from, to].map((memory) => templateOf(withRequests({ memory })));
  const revisionOf = async (template) => {
    await store(template);
    // The controller reports back only on a new generation, and another spelling does not make one.
    await cluster.patch(statefulSets, "tailscale/subject", { spec: { minReadySeconds: 1 } });
    return eventually(async () => {
      const { metadata, status } = await cluster.get(statefulSets, "tailscale/subject");
      expect(status.observedGeneration).toBe(metadata.generation);
      return status.updateRevision;
    });
  };
  expect((await revisionOf(before)) === (await revisionOf(after))).toBe(same);
  expect(samePodTemplate(before, after)).toBe(same);
});

test.each(refusedPods)("the server does refuse a Pod for the %s that we warn of", async (_, pod) => {
  await expect(store(templateOf(classWithPod(pod)))).rejects.toMatchObject({ status: 422 });
});

test.each(classTemplates)("the server accepts the template $id", async ({ yaml }) => {
  await cluster.apply(yaml);
  const template = templateOf(readProxyClasses(yaml).drafts[0].proxyClass);
  expect(samePodTemplate(await store(template), template)).toBe(true);
});
