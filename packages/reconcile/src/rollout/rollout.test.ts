import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { updatedStatefulSet } from "../proxy/stateful-set.ts";
import { recoveryMs } from "../proxy/workload.ts";
import { allReplicasRun, planRestart, restartDeadlineMs, restartedAt, rolloutOf } from "./rollout.ts";
import { stuckPods } from "./stuck-pods.ts";
import { replicaOf, statefulSetOf, workloadWith } from "./testing/fixtures.ts";

const stamped = { annotations: { "taildeck/restarted-at": new Date(0).toISOString() } };

describe("a proxy that was told to restart", () => {
  test.for([
    ["is back once every replica runs the new template", ["new", "new"], 0, "back"],
    ["is not while one still runs the old", ["old", "new"], 0, "restarting"],
    ["or has not logged in", ["new:starting"], restartDeadlineMs, "restarting"],
    ["fails when its time is up", ["new:starting"], restartDeadlineMs + 1, "halted"],
    ["also without a Pod", ["new:missing"], restartDeadlineMs + 1, "halted"],
    ["fails at once on a fault", ["old", "new:unpullable"], 0, "halted"],
    ["and stays failed between two crashes", ["new:retrying"], 0, "halted"],
    ["is not blamed for a Pod of the template before", ["old:unpullable"], 0, "restarting"],
  ])("%s", ([, replicas, now, expected]) => {
    const workload = workloadWith(statefulSetOf("ts", "new", stamped), ...replicas);
    const { restarting, haltedBy } = rolloutOf([workload], 1, now);
    expect(haltedBy ? "halted" : restarting.length ? "restarting" : "back").toBe(expected);
  });

  test("has its time anew for each replica", () => {
    const replicas = [replicaOf(0, "new", "starting", restartDeadlineMs), replicaOf(1, "new")];
    const workload = { statefulSet: statefulSetOf("ts", "new", stamped), replicas };
    expect(rolloutOf([workload], 1, 2 * restartDeadlineMs).haltedBy).toBeUndefined();
  });
});

describe("during a halt", () => {
  const rollout = { limit: 5, restarting: ["ts-bad"], haltedBy: statefulSetOf("ts-bad", "new") };
  const plan = (replicas, desired = {}, now = 0) =>
    planRestart({
      workload: workloadWith(statefulSetOf("ts", "old", { replicas: replicas.length }), ...replicas),
      desired: statefulSetOf("ts", desired.image ?? "new", { replicas: replicas.length, ...desired }),
      rollout,
      now,
      downSince: 0,
    });

  test.for([
    ["a whole proxy waits", ["old"], {}, 0, "wait"],
    ["so does one that was just evicted", ["old", "old:missing"], {}, 0, "wait"],
    ["until it counts as broken", ["old", "old:missing"], {}, recoveryMs, "write"],
    ["one that has just crashed waits too", ["old:crashing"], {}, 0, "wait"],
    ["but not one that stays down", ["old:crashing"], {}, recoveryMs, "write"],
    [
      "a group that serves waits, though one replica has not logged in",
      ["old", "old:loggingIn"],
      {},
      recoveryMs,
      "wait",
    ],
    [
      "a change that restarts nothing goes through",
      ["old"],
      { image: "old", annotations: { a: "b" } },
      0,
      "write",
    ],
    ["so does one to a proxy without replicas", [], {}, 0, "write"],
    ["and scaling", ["old"], { replicas: 2 }, 0, "write"],
    ["and a new target", ["old"], { target: "10.0.0.2" }, 0, "write"],
    ["and another ServiceAccount, as a change of mode brings", ["old"], { account: "auth" }, 0, "write"],
  ])("%s", ([, replicas, desired, now, action]) => {
    const result = plan(replicas, desired, now);
    expect([result.action, result.desired && restartedAt(result.desired)]).toEqual([action, undefined]);
  });

  test.for([
    ["has never logged in", { state: undefined }, 0],
    ["was down before the operator started", {}, recoveryMs],
  ])("a proxy that %s gets its fix at once", ([, changes, now]) => {
    const workload = {
      statefulSet: statefulSetOf("ts", "old"),
      replicas: [{ ...replicaOf(0, "old", "unpullable"), ...changes }],
    };
    expect(planRestart({ workload, desired: statefulSetOf("ts", "new"), rollout, now }).action).toBe("write");
  });

  test("one that waits is told which proxy did not come back, and the way out", () => {
    expect(plan(["old"]).condition).toMatchObject({
      reason: "RolloutHalted",
      message: expect.stringMatching(
        /ts-bad did not come back.*annotate statefulset ts-bad taildeck\/restarted-at-/,
      ),
    });
  });
});

describe("in any order of edits, passes and Pods starting", () => {
  /** The image "bad" cannot be pulled, and a cursed proxy crashes whatever its image. */
  function fleetOf(proxies, limit) {
    let image = "first";
    const all = proxies.map(({ size, isCursed }, index) => ({
      isCursed,
      ...workloadWith(
        statefulSetOf(`ts-${index}`, image, { replicas: size }),
        ...Array(size).fill(isCursed ? "first:crashing" : "first"),
      ),
    }));
    const imageOf = ({ statefulSet }) => statefulSet.spec.template.spec.containers[0].image;
    const revisionOf = ({ pod }) => pod.metadata.labels["controller-revision-hash"];
    const replace = (proxy, { ordinal }) => {
      proxy.replicas[ordinal] = replicaOf(ordinal, proxy.statefulSet.status.updateRevision, "starting");
    };

    // Nothing is remembered between passes, as if the operator restarted after each.
    function pass(proxy) {
      const { metadata, spec } = proxy.statefulSet;
      const desired = statefulSetOf(metadata.name, image, { replicas: spec.replicas });
      const rollout = rolloutOf(
        all.filter((other) => other !== proxy),
        limit,
        0,
      );
      const plan = planRestart({ workload: proxy, desired, rollout, now: 0 });
      if (plan.action === "wait") return;
      if (plan.takesTurn && rollout.haltedBy) expect(restartedAt(proxy.statefulSet)).toBeDefined();
      const { next, restarts } = updatedStatefulSet(proxy.statefulSet, plan.desired);
      proxy.statefulSet = next;
      if (restarts) next.metadata.generation++;
      const stuck = stuckPods(proxy).map(({ pod }) => pod);
      for (const replica of proxy.replicas) if (stuck.includes(replica.pod)) replace(proxy, replica);
    }

    // As Kubernetes does: from the highest ordinal down, and only while every Pod is ready.
    function kubernetes(proxy) {
      const { statefulSet, replicas, isCursed } = proxy;
      Object.assign(statefulSet.status, {
        observedGeneration: statefulSet.metadata.generation,
        updateRevision: imageOf(proxy),
      });
      const outdated = replicas.findLast((replica) => revisionOf(replica) !== imageOf(proxy));
      if (allReplicasRun(proxy) && outdated) return replace(proxy, outdated);
      if (allReplicasRun(proxy)) statefulSet.status.currentRevision = imageOf(proxy);
      proxy.replicas = replicas.map((replica) => {
        const fate = revisionOf(replica) === "bad" ? "unpullable" : "running";
        return replicaOf(replica.ordinal, revisionOf(replica), isCursed ? "crashing" : fate);
      });
    }

    function step({ edit, actor, index }) {
      if (edit) image = edit;
      else ({ pass, kubernetes })[actor](all[index % all.length]);
      expect(all.filter((proxy) => !proxy.isCursed && !allReplicasRun(proxy)).length).toBeLessThanOrEqual(
        limit,
      );
    }
    return { all, step, imageOf, revisionOf };
  }

  const steps = fc.array(
    fc.oneof(
      { weight: 1, arbitrary: fc.record({ edit: fc.constantFrom("first", "second", "bad") }) },
      {
        weight: 9,
        arbitrary: fc.record({ actor: fc.constantFrom("pass", "kubernetes"), index: fc.nat(20) }),
      },
    ),
    { maxLength: 120, size: "max" },
  );
  const proxies = fc.array(
    fc.record({ size: fc.integer({ min: 1, max: 3 }), isCursed: fc.constantFrom(false, false, false, true) }),
    { minLength: 1, maxLength: 5 },
  );

  test("no more than the limit are down, and a good template reaches every proxy, past those that were broken", async () => {
    await fc.assert(
      fc.property(
        proxies,
        fc.integer({ min: 1, max: 3 }),
        steps,
        fc.constantFrom("first", "last"),
        (given, limit, history, last) => {
          const { all, step, imageOf, revisionOf } = fleetOf(given, limit);
          const isDone = (proxy) =>
            imageOf(proxy) === last &&
            !restartedAt(proxy.statefulSet) &&
            (proxy.isCursed ||
              (allReplicasRun(proxy) && proxy.replicas.every((each) => revisionOf(each) === last)));
          [...history, { edit: last }].forEach(step);
          for (let round = 0; round < 10 * all.length && !all.every(isDone); round++)
            for (const index of all.keys())
              for (const actor of ["pass", "kubernetes"]) step({ actor, index });

          expect(all.filter((proxy) => !isDone(proxy))).toEqual([]);
        },
      ),
      { seed: 6, numRuns: 100 },
    );
  });
});
