// Faults of two replicas. These are real processes, and get real signals.
import type { App } from "@taildeck/sandbox";
import type { Call } from "../proxy/call.ts";
import { kubeConfigFor } from "../testbed/operator.ts";
import type { Testbed } from "../testbed/testbed.ts";
import { actUntilTarget, type Fault, type StepContext } from "./fault.ts";

async function startReplica(testbed: Testbed): Promise<App> {
  const { installation } = testbed.cluster;
  const app = installation.addOperator();
  const kubeConfig = kubeConfigFor(testbed.serverFor(app.name)).exportConfig();
  await app.start({
    ...testbed.environmentOf(app.name),
    KUBECONFIG: installation.sandbox.workspace.write(`${app.name}.kubeconfig`, kubeConfig),
    OPERATOR_POLL_SECONDS: "1",
    OPERATOR_LEASE_SECONDS: "5",
  });
  return app;
}

/** `disrupt` gets the leader in the middle of a write. The standby has heard nothing of the step but the Lease's renewals. */
const withStandby = (disrupt: (leader: App, call: Call, context: StepContext) => Promise<void>): Fault => ({
  aims: "write",
  share: "one",
  async inject(context) {
    const { testbed } = context;
    const replicas: App[] = [];
    await testbed.operator.stop();
    try {
      const leader = await startReplica(testbed);
      replicas.push(leader);
      const standby = await startReplica(testbed);
      replicas.push(standby);
      testbed.wire.holdWatches(
        ({ call, resource }) => call.facts.sender === standby.name && resource !== "leases",
      );
      const call = await actUntilTarget(context);
      await call.carryOut();
      const hasLed = () => standby.logs.includes('"msg":"started"');
      const takeover = testbed
        .until(() => (hasLed() ? [] : ["the standby does not take over"]))
        .then(async () => {
          await testbed.untilIdle();
          testbed.wire.releaseWatches();
        });
      await Promise.all([
        disrupt(leader, call, { ...context, converge: () => takeover.then(context.converge) }),
        takeover,
      ]);
    } finally {
      await Promise.all(replicas.map((app) => app.program?.stop(3_000)));
      testbed.operator.log.push(...replicas.flatMap(({ name, logs }) => [`(${name})`, ...logs.split("\n")]));
      testbed.operator.start();
    }
  },
});

export const replicaFaults: Record<string, Fault> = {
  "kill-leader": withStandby(async (leader, _, { converge }) => {
    await leader.kill();
    await converge();
  }),

  "freeze-leader": withStandby(async ({ name, program }, call, { testbed, converge }) => {
    // No check can call back a write that is already on its way, so its other passes get to finish first.
    const { polls } = testbed.wire;
    await testbed.until(() => (testbed.wire.polls - polls >= 2 ? [] : ["the leader does not poll"]));
    const thaw = program?.freeze();
    // It wakes up to this reply, in the middle of a pass that is long out of date.
    if (call.result) call.answer(call.result);
    await converge();
    const earlier = testbed.wire.calls.length;
    thaw?.();
    await testbed.until(() => (program?.isRunning ? ["the old leader does not exit"] : []));
    const late = testbed.wire.calls
      .slice(earlier)
      .find(({ facts }) => facts.isWrite && facts.sender === name);
    if (late) throw new Error(`the old leader woke up and wrote: ${late.facts.name}`);
  }),
};
