// These faults disrupt one call that the operator makes.
import { setTimeout as delay } from "node:timers/promises";
import type { Call, Reply } from "../proxy/call.ts";
import { actUntilTarget, type Fault, NotFired, type StepContext, withShortDeadline } from "./fault.ts";
import { emptied, html, refusal } from "./replies.ts";

const outageMs = 600;

const at = (
  aims: Fault["aims"],
  share: Fault["share"],
  disrupt: (call: Call, context: StepContext) => Promise<unknown>,
): Fault => ({
  aims,
  share,
  inject: async (context) => void (await disrupt(await actUntilTarget(context), context)),
});

const answering = (reply: Reply): Fault => at("call", 0.025, async (call) => call.answer(reply));

/** Answers one of the tailnet's lists with `lie`, from the step's start until the operator rests. */
const lyingList = (lie: (call: Call, first: Reply) => Promise<Reply | undefined>): Fault => ({
  aims: "tailnet list",
  share: 0.2,
  async inject({ testbed, target, act }) {
    const isTarget = ({ facts }: Call) => facts.name === target && facts.sender === "operator";
    const first = () => testbed.wire.calls.find((call) => isTarget(call) && call.result)?.result;
    await testbed.until(() => (first() ? [] : [`the operator makes no call ${target}`]));
    const before = first() as Reply;
    let lies = 0;
    const lift = testbed.wire.intercept((call) => {
      if (!isTarget(call)) return false;
      void lie(call, before).then((reply) => {
        if (reply) lies++;
        call.answer(reply ?? (call.result as Reply));
      });
      return true;
    });
    await act();
    await testbed.untilIdle();
    lift();
    if (lies === 0) throw new NotFired();
  },
});

export const callFaults: Record<string, Fault> = {
  kill: at("write", 1, async (call, { testbed }) => {
    await call.carryOut();
    await testbed.operator.kill();
    testbed.operator.start();
  }),

  "kill-and-delete": {
    ...at("write", 0.12, async (call, { testbed, deleteEverything }) => {
      await call.carryOut();
      await testbed.operator.kill();
      await deleteEverything();
      await testbed.untilIdle();
      testbed.operator.start();
    }),
    endsRound: true,
  },

  "lost-reply": at("write", 0.25, async (call) => {
    await call.carryOut();
    call.drop();
  }),

  409: answering(refusal(409)),
  429: answering(refusal(429)),
  500: answering(refusal(500)),
  "html-200": answering(html(200)),
  "html-404": answering(html(404)),
  "html-502": answering(html(502)),
  hang: withShortDeadline(at("call", 0.025, (call) => call.ended)),

  outage: at("write", 0.03, async (call, { testbed }) => {
    const refuse = (each: Call) => {
      const isHit = each.facts.api === call.facts.api;
      if (isHit) each.answer(refusal(503));
      return isHit;
    };
    refuse(call);
    const lift = testbed.wire.intercept(refuse);
    await delay(outageMs);
    lift();
  }),

  "restart-api-server": at("write", "one", async (call, { testbed: { cluster, monitor } }) => {
    await call.carryOut();
    await cluster.controlPlane.stopApiServer();
    call.drop();
    await cluster.controlPlane.startApiServer();
    await monitor.catchUp();
  }),

  "empty-tailnet": lyingList(emptied),
  "stale-tailnet": lyingList(async (call, first) =>
    (await call.carryOut()).body === first.body ? undefined : first,
  ),
};
