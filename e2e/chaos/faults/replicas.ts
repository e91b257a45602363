// Faults of two replicas. These are real processes, and get real signals.
import type { App } from "@taildeck/sandbox/taildeck/app";
import type { Call } from "../proxy/call.ts";
import { kubeConfigFor } from "../stage/operator.ts";
import type { Stage } from "../stage/stage.ts";
import { actUntilTarget, type Fault, type Scene } from "./fault.ts";

async function startReplica(stage: Stage): Promise<App> {
  const { installation } = stage.cluster;
  const app = installation.addOperator();
  const kubeConfig = kubeConfigFor(stage.serverFor(app.name)).exportConfig();
  await app.start({
    ...stage.environmentOf(app.name),
    KUBECONFIG: installation.sandbox.workspace.write(`${app.name}.kubeconfig`, kubeConfig),
    OPERATOR_POLL_SECONDS: "1",
    OPERATOR_LEASE_SECONDS: "5",
  });
  return app;
}

/** `strike` gets the leader in the middle of a write. The standby has heard nothing of the step but the Lease's renewals. */
const withStandby = (strike: (leader: App, call: Call, scene: Scene) => Promise<void>): Fault => ({
  aims: "write",
  share: "one",
  async inject(scene) {
    const { stage } = scene;
    const replicas: App[] = [];
    await stage.operator.stop();
    try {
      const leader = await startReplica(stage);
      replicas.push(leader);
      const standby = await startReplica(stage);
      replicas.push(standby);
      stage.wire.holdWatches(
        ({ call, resource }) => call.facts.sender === standby.name && resource !== "leases",
      );
      const call = await actUntilTarget(scene);
      await call.carryOut();
      const hasLed = () => standby.logs.includes('"msg":"started"');
      const takeover = stage
        .until(() => (hasLed() ? [] : ["the standby does not take over"]))
        .then(async () => {
          await stage.lull();
          stage.wire.releaseWatches();
        });
      await Promise.all([
        strike(leader, call, { ...scene, converge: () => takeover.then(scene.converge) }),
        takeover,
      ]);
    } finally {
      await Promise.all(replicas.map((app) => app.program?.stop(3_000)));
      stage.operator.log.push(...replicas.flatMap(({ name, logs }) => [`(${name})`, ...logs.split("\n")]));
      stage.operator.start();
    }
  },
});

export const replicaFaults: Record<string, Fault> = {
  "kill-leader": withStandby(async (leader, _, { converge }) => {
    await leader.kill();
    await converge();
  }),

  "freeze-leader": withStandby(async ({ name, program }, call, { stage, converge }) => {
    // No check can call back a write that is already on its way, so its other passes get to finish first.
    const { polls } = stage.wire;
    await stage.until(() => (stage.wire.polls - polls >= 2 ? [] : ["the leader does not poll"]));
    const thaw = program?.freeze();
    // It wakes up to this reply, in the middle of a pass that is long out of date.
    if (call.result) call.answer(call.result);
    await converge();
    const earlier = stage.wire.calls.length;
    thaw?.();
    await stage.until(() => (program?.isRunning ? ["the old leader does not exit"] : []));
    const late = stage.wire.calls.slice(earlier).find(({ facts }) => facts.isWrite && facts.sender === name);
    if (late) throw new Error(`the old leader woke up and wrote: ${late.facts.name}`);
  }),
};
