import { proxyClassYaml, readProxyClasses } from "@taildeck/reconcile/browser";
import { arbitrarySpec } from "@taildeck/reconcile/internal/class/testing/arbitrary";
import { classWith, classWithPod } from "@taildeck/reconcile/internal/class/testing/fixtures";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mergeDrafts } from "./merge.ts";

const yamlOf = (pod) => proxyClassYaml(classWithPod(pod));
const specIn = ({ text }) => readProxyClasses(text).drafts[0].proxyClass.spec;
const env = (...pairs) => ({
  tailscaleContainer: { env: pairs.map((pair) => ({ name: pair[0], value: `value ${pair[1]}` })) },
});

test("when both sides add the first label, the draft has both, and keeps its comments", () => {
  const base = yamlOf({ nodeName: "a", priorityClassName: "high" });
  const draft = `${base}      labels:\n        # Who pays.\n        team: net\n`;
  const merged = mergeDrafts(
    draft,
    base,
    yamlOf({ labels: { tier: "gold" }, nodeName: "a", priorityClassName: "high" }),
  );
  expect(merged).toEqual({ text: `${draft}        tier: gold\n` });
});

test.each([
  [
    "neighbouring fields",
    { nodeName: "a" },
    { nodeName: "b" },
    { nodeName: "a", dnsPolicy: "Default" },
    { nodeName: "b", dnsPolicy: "Default" },
  ],
  [
    "a map that they emptied",
    { labels: { a: "a" } },
    { labels: { a: "a", b: "b" } },
    {},
    { labels: { b: "b" } },
  ],
  ["a map that both emptied", { labels: { a: "a", b: "b" } }, { labels: { a: "a" } }, {}, {}],
  ["the first variable on each side", {}, env("A1"), env("B1"), env("A1", "B1")],
  ["one variable that both added", {}, env("A1", "B1"), env("B1"), env("A1", "B1")],
  ["different variables", env("A1", "B1", "C1"), env("A2", "B1", "C1"), env("A1", "B1"), env("A2", "B1")],
])("changes to %s are merged", (_, base, mine, theirs, merged) => {
  expect(specIn(mergeDrafts(yamlOf(mine), yamlOf(base), yamlOf(theirs))).statefulSet.pod).toEqual(merged);
});

test.each([
  ["pod.labels.a", {}, { labels: { a: "b" } }, { labels: { a: "c" } }],
  ["pod.nodeName", { nodeName: "a" }, {}, { nodeName: "b" }],
  ["tailscaleContainer.env", env("A1"), env("A2"), env("A3")],
  ["tailscaleContainer.env", env("A1"), env("B1", "A1"), env("A1", "B2")],
])("two changes to %s conflict (%#)", (path, base, mine, theirs) => {
  expect(mergeDrafts(yamlOf(mine), yamlOf(base), yamlOf(theirs))).toEqual({
    refusal: expect.stringMatching(`^You both changed .*${path}\\.$`),
  });
});

test("changes to different parts of any class are both kept", async () => {
  const joined = (pod, rest) => ({
    ...rest,
    statefulSet: { ...rest.statefulSet, pod: pod.statefulSet?.pod ?? {} },
  });
  const yaml = (pod, rest) => proxyClassYaml(classWith(joined(pod, rest)));
  await fc.assert(
    fc.property(arbitrarySpec, arbitrarySpec, arbitrarySpec, (base, mine, theirs) => {
      const merged = mergeDrafts(yaml(mine, base), yaml(base, base), yaml(base, theirs));
      expect(specIn(merged)).toEqual(joined(mine, theirs));
    }),
    { seed: 1, numRuns: 30 },
  );
});
