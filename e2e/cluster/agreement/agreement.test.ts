// The real operator runs a random cluster on a real API server, with a simulated node and simulated tailnets.
// Tailscale's operator does not run here: the test makes the cluster look as if it had. e2e/interop runs the real one.

import { proxyClasses, proxyGroups, tailnets } from "@taildeck/reconcile/crds";
import { configMaps, deployments, statefulSets } from "@taildeck/reconcile/internal/kubernetes/resources";
import { proxyKinds } from "@taildeck/reconcile/kinds";
import { conditionOf, keyOf } from "@taildeck/reconcile/kubernetes";
import { isPaused } from "@taildeck/reconcile/proxy";
import { difference, partition, pick, range, uniq } from "es-toolkit";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { workload } from "../../support/builders.ts";
import { shell } from "../../support/command-line.ts";
import { eventually } from "../../support/eventually.ts";
import { useCluster } from "../../support/vitest.ts";
import { diceOf } from "./dice.ts";
import * as draw from "./draw.ts";
import { backends } from "./forms.ts";
import { fateOf, type Running, readRunning } from "./running.ts";

const seed = Number(process.env.SEED ?? 1);
const dice = await diceOf(seed);
const groups = draw.drawGroups(dice);
const drawn = draw.drawObjects(dice);

const settings = { PROXY_DEFAULT_CLASS: draw.defaultClass, PROXY_IMAGE: "tailscale/tailscale:v1.102.3" };
const cluster = await useCluster({ operator: settings });
const versionKey = "tailscale.com/operator-last-version";

/** Adds the state to a drawn object's name, so that a failure says which case it is about. */
function described(name: string): string {
  const state = drawn.find((each) => each.name === name)?.stateName;
  return state ? `${name} (${state})` : name;
}

/** Waits until the operator has judged every class that is not paused, the groups run, and it has nothing to do or to write. */
async function settled(): Promise<Running> {
  await eventually(
    async () => {
      const mark = cluster.mark();
      for (const each of (await cluster.list(proxyClasses)).filter((each) => !isPaused(each)))
        expect(conditionOf(each, "ProxyClassReady")?.observedGeneration).toBe(each.metadata.generation);
      for (const { metadata } of groups) {
        const { status, ...current } = await cluster.get(statefulSets, `tailscale/${metadata.name}`);
        const observedGeneration = current.metadata.generation;
        expect(status, metadata.name).toMatchObject({
          observedGeneration,
          updatedReplicas: 1,
          readyReplicas: 1,
        });
      }
      await cluster.quiet(400);
      const metrics = await (await fetch(`${cluster.operator.url}/metrics`)).text();
      expect(uniq(metrics.match(/(?<=^taildeck_queue_depth\S+ )\d+/gm) ?? [])).toEqual(["0"]);
      expect(cluster.writesSince(mark).kube).toEqual([]);
    },
    { timeoutMs: 120_000 },
  );
  return readRunning(cluster);
}

async function taildeck(command: string, input?: string) {
  const { stdout, stderr } = await shell(cluster, `taildeck ${command} -o json`, { input });
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

async function enterState({ kind, key, state, patch }: draw.Drawn) {
  await cluster.patch(kind.resource, key, patch);
  if (state.isDeleted) await cluster.delete(kind.resource, key);
  if (state.vanishes) await cluster.patch(kind.resource, key, { metadata: { finalizers: null } });
}

/** Previews the patched classes, saves them, and compares. Returns the proxies that restarted. */
async function expectPreviewComesTrue(patches: draw.ClassPatches) {
  const before = await readRunning(cluster);
  const drafts = await Promise.all(
    [...patches].map(async ([name, patch]) => {
      const { metadata, ...rest } = await cluster.kube.patch(proxyClasses, { name }, patch, {
        query: { dryRun: "All" },
      });
      return {
        ...pick(rest, ["apiVersion", "kind", "spec"]),
        metadata: pick(metadata, ["name", "annotations"]),
      };
    }),
  );
  const yaml = drafts.map((draft) => stringify(draft)).join("---\n");
  const preview = await taildeck("preview -f -", yaml);
  expect(preview.errors).toEqual([]);
  await Promise.all([...patches].map(([name, patch]) => cluster.patch(proxyClasses, name, patch)));
  const after = await settled();

  const restarted = [...before.values()].filter((proxy) => fateOf(proxy, after) !== "kept");
  const previewed = preview.affected
    .filter(({ restarts }) => restarts)
    .map(({ name, parent, interrupts }) => [
      `${name} of ${described(parent.name)}`,
      interrupts.map((each) => described(each.name)).sort(),
    ]);
  const caused = restarted.map(({ statefulSet, owner, carries }) => [
    `${statefulSet.metadata.name} of ${described(owner)}`,
    carries.map(described).sort(),
  ]);
  expect(Object.fromEntries(previewed), `SEED=${seed}, the preview of\n${yaml}`).toEqual(
    Object.fromEntries(caused),
  );
  return restarted;
}

/** Removes what only Taildeck writes, changes some Pod templates, and puts back the proxies that were left behind. */
async function makeOfficial(first: Running) {
  for (const { metadata } of await cluster.list(configMaps, "tailscale", "taildeck/ledger"))
    await cluster.delete(configMaps, keyOf(metadata));
  const stateOf = (owner: string) => drawn.find(({ name }) => name === owner)?.state;
  for (const { owner, statefulSet } of first.values()) {
    const metadata = pick(statefulSet.metadata, ["name", "namespace", "labels"]);
    if (stateOf(owner)?.leavesProxy)
      await cluster.kube.create(statefulSets, { metadata, spec: statefulSet.spec });
  }
  const differing = [...groups.map(({ metadata }) => metadata.name), ...drawn.map(({ name }) => name)].filter(
    (name) => dice.flip() || stateOf(name)?.differs,
  );
  const annotations = { [versionKey]: null, "taildeck/proxy-class-keys": null };
  await Promise.all(
    (await readRunning(cluster)).values().map(({ owner, statefulSet }) =>
      cluster.patch(statefulSets, keyOf(statefulSet.metadata), {
        metadata: { annotations },
        spec: differing.includes(owner) ? { template: { spec: { enableServiceLinks: false } } } : {},
      }),
    ),
  );
}

/** Asks for the takeover's plan, starts the operator, and compares. Returns what became of each proxy. */
async function expectTakeoverComesTrue() {
  const official = workload("tailscale/operator", { replicas: 0, image: "tailscale/k8s-operator:v1.102.3" });
  official.spec.template.spec.containers[0].env = Object.entries({
    ...settings,
    OPERATOR_LOGIN_SERVER: cluster.tailnets.url,
  }).map(([name, value]) => ({ name, value }));
  await cluster.create(official);
  const before = await readRunning(cluster);
  const plan = await taildeck(`takeover --operator-id ${cluster.installation.operatorId}`);
  await cluster.remove(deployments, "tailscale/operator");
  await cluster.resetOperator();
  await eventually(() => cluster.operator.logs.includes('"started"'));
  const after = await settled();

  const untouched = plan.notes
    .join("\n")
    .match(/as they are.*: (.*)\.$/m)[1]
    .split(", ");
  function planned(name: string, ordinal: number) {
    const cause = plan.restarts.find(({ pod }) => pod === `${name}-${ordinal}`)?.cause;
    if (cause) return cause.startsWith("changes") ? "restarted" : "removed";
    return untouched.includes(name) ? "untouched" : "kept";
  }
  const pods = [...before].flatMap(([name, proxy]) => {
    const isStamped = after.get(name)?.statefulSet.metadata.annotations?.[versionKey] !== undefined;
    const fate = fateOf(proxy, after);
    return range(proxy.statefulSet.spec.replicas).map((ordinal) => ({
      owner: proxy.owner,
      label: `${name}-${ordinal} of ${described(proxy.owner)}`,
      planned: planned(name, ordinal),
      caused: fate === "kept" && !isStamped ? "untouched" : fate,
    }));
  });
  const byPod = (field: "planned" | "caused") =>
    Object.fromEntries(pods.map((pod) => [pod.label, pod[field]]));
  expect(byPod("planned"), `SEED=${seed}, the takeover`).toEqual(byPod("caused"));
  expect(plan.restarts).toHaveLength(pods.filter(({ caused }) => /^re/.test(caused)).length);

  // The plan warns of nothing but Pods, so all that was served still is, unless its owner has deleted it.
  const served = (running: Running) => [...running.values()].flatMap(({ carries }) => carries);
  const deleted = drawn.filter(({ state }) => state.isDeleted).map(({ name }) => name);
  expect(difference(served(before), [...served(after), ...deleted]).map(described), `SEED=${seed}`).toEqual(
    [],
  );
  return pods;
}

/** Where an object ends up being served: by its own proxy, on the group of this role, or nowhere. */
function placesOf({ neverServes, isDeleted, isPaused, startsOn, movesTo }: draw.Drawn["state"]): string[] {
  if (neverServes || (isDeleted && !isPaused)) return [];
  return [(movesTo === "a" || movesTo === "b" ? movesTo : startsOn) ?? "own proxy"];
}

/** Fails unless each object is served where its state says, so that no case passes by never having come about. */
function expectStatesCameAbout(running: Running) {
  const foundAt = ({ name }: draw.Drawn) =>
    [...running.values()]
      .filter(({ owner, carries }) => owner === name || carries.includes(name))
      .map(({ owner }) => (owner === name ? "own proxy" : owner.split("-")[1]));
  const byObject = (places: (each: draw.Drawn) => string[]) =>
    Object.fromEntries(drawn.map((each) => [described(each.name), places(each)]));
  expect(byObject(foundAt), `SEED=${seed}, where each object is served`).toEqual(
    byObject(({ state }) => placesOf(state)),
  );
  expect(uniq(drawn.map(({ stateName }) => stateName)).sort()).toEqual(Object.keys(draw.states).sort());
}

test(`preview and takeover name exactly the restarts and interruptions that the operator causes (SEED=${seed})`, async () => {
  await cluster.addTailnet(draw.pausedTailnet);
  await cluster.create(...draw.classes, backends, ...groups);
  await Promise.all(drawn.map(({ objects }) => cluster.create(...objects)));
  const first = await settled();

  await cluster.patch(tailnets, draw.pausedTailnet, draw.pause);
  await cluster.patch(proxyClasses, "paused", draw.pause);
  for (const name of ["ingress-paused", "egress-paused"]) await cluster.patch(proxyGroups, name, draw.pause);
  const [unseen, seen] = partition(drawn, ({ changesUnseen }) => changesUnseen);
  await Promise.all(seen.map(enterState));
  await settled();
  await cluster.create(...drawn.flatMap(({ duplicate }) => duplicate));
  const early = draw.drawClassPatches(dice, "before");
  // The adopted objects must reach the takeover with the classes that their states need.
  for (const name of ["adopted", "without-node"]) early.delete(name);
  await expectPreviewComesTrue(early);

  await cluster.operator.stop();
  await Promise.all(unseen.map(enterState));
  await makeOfficial(first);
  const pods = await expectTakeoverComesTrue();
  expectStatesCameAbout(await readRunning(cluster));

  const restarted = await expectPreviewComesTrue(draw.patchesThatRestart("adopted"));
  const last = draw.drawClassPatches(dice, "after");
  last.set("paused", { ...last.get("paused"), metadata: { annotations: { "taildeck/paused": null } } });
  await expectPreviewComesTrue(last);

  // The comparisons were not empty: groups were restarted while they served, and every kind had each outcome.
  const onEditedGroups = drawn.filter(({ state }) => placesOf(state).some((place) => /^[ab]$/.test(place)));
  expect(restarted.flatMap(({ carries }) => carries)).toEqual(
    expect.arrayContaining(onEditedGroups.map(({ name }) => name)),
  );
  for (const kind of proxyKinds) {
    const isOfKind = ({ owner }) => drawn.some((each) => each.kind === kind && each.name === owner);
    const outcomes = pods.filter(isOfKind).map(({ caused }) => caused);
    expect(outcomes, kind.name).toEqual(expect.arrayContaining(["restarted", "untouched"]));
    expect(restarted.some(isOfKind), `a class restarts a ${kind.name}`).toBe("classNameOf" in kind);
  }
  expect(uniq(pods.map(({ caused }) => caused)).sort()).toEqual([
    "kept",
    "removed",
    "restarted",
    "untouched",
  ]);
});
