import { proxyClassYaml } from "@taildeck/reconcile/class/yaml";
import { hiddenValue, withSecretsHidden } from "@taildeck/reconcile/internal/class/secret-values";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { restorationOf, rollbackYamlOf } from "./restore.ts";
import { ValueAges } from "./value-ages.ts";

const [good, bad] = ["http://ada:hunter2@proxy:3128", "http://ada:hunter2@typo:3128"];
const first = "spec.statefulSet.pod.tailscaleContainer.env[0].value";

function version(generation, env, uid = "a") {
  const tailscaleContainer = { env: Object.entries(env).map(([name, value]) => ({ name, value })) };
  const metadata = { name: "c", uid, generation, resourceVersion: String(10 * generation) };
  return { metadata, spec: { statefulSet: { pod: { tailscaleContainer } } } };
}

/** Restores `old` after the console has seen these versions, of which the last is live. */
function restore(old, seen) {
  const ages = new ValueAges();
  for (const each of seen) ages.observe(each);
  const revision = { ...old.metadata, yaml: proxyClassYaml(withSecretsHidden(old)) };
  return restorationOf(revision, seen.at(-1), ages);
}

function envAfter(restoration, values = {}) {
  const { env } = parse(rollbackYamlOf(restoration, values).yaml).spec.statefulSet.pod.tailscaleContainer;
  return Object.fromEntries(env.map(({ name, value }) => [name, value]));
}

const old = version(1, { HTTPS_PROXY: good, MTU: "1280" });

test("a hidden value that has not changed comes from the live class, wherever it now stands", () => {
  const restoration = restore(old, [old, version(2, { MTU: "9", HTTPS_PROXY: good })]);
  expect(restoration.missing).toEqual([]);
  expect(envAfter(restoration)).toEqual({ HTTPS_PROXY: good, MTU: "1280" });
});

test.each([
  ["was edited", [old, version(2, { HTTPS_PROXY: bad, MTU: "9" })], bad],
  ["was edited into one that is not secret", [old, version(2, { HTTPS_PROXY: "proxy" })], "proxy"],
  ["may have been edited before the console started", [version(2, { HTTPS_PROXY: good })], good],
  ["is in a class that was made again", [old, version(1, { HTTPS_PROXY: bad }, "b")], bad],
  ["was deleted with its class", [], null],
])("a hidden value that %s is asked for by name", (_, seen, current) => {
  const restoration = restore(old, seen);
  expect(restoration.missing).toEqual([{ path: first, name: "HTTPS_PROXY", current, keptByDefault: false }]);
  expect(() => envAfter(restoration)).toThrow(`lacks HTTPS_PROXY (${first})`);
  expect(envAfter(restoration, { [first]: good })).toEqual({ HTTPS_PROXY: good, MTU: "1280" });
  expect(envAfter(restoration, { [first]: null })).toEqual({ MTU: "1280" });
  expect(() => envAfter(restoration, { "spec.other": "" })).toThrow("not a path in this revision");
});

test("a rotated credential stays and is named, unless nothing else would be rolled back", () => {
  const keyed = version(1, { API_KEY: "old", MTU: "1280" });
  const withOthers = restore(keyed, [keyed, version(2, { API_KEY: "new", MTU: "9" })]);
  expect(envAfter(withOthers)).toEqual({ API_KEY: "new", MTU: "1280" });
  expect(rollbackYamlOf(withOthers, {}).keptValues).toEqual(["API_KEY"]);
  const alone = restore(keyed, [keyed, version(2, { API_KEY: "new", MTU: "1280" })]);
  expect(() => envAfter(alone)).toThrow("lacks API_KEY");
});

test("a harmless value that an earlier release hid is asked for too", () => {
  const restoration = restore(version(1, { PROXY_BYPASS: hiddenValue }), [version(2, { PROXY_BYPASS: "*" })]);
  expect(restoration.missing).toMatchObject([{ name: "PROXY_BYPASS", current: "*", keptByDefault: false }]);
});
