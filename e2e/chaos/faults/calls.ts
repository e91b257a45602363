// Faults that strike at one call of the operator's.
import { setTimeout as delay } from "node:timers/promises";
import type { Call, Reply } from "../proxy/call.ts";
import { actUntilTarget, type Fault, NotFired, type Scene, withShortDeadline } from "./fault.ts";
import { emptied, html, refusal } from "./replies.ts";

const outageMs = 600;

const at = (
  aims: Fault["aims"],
  share: Fault["share"],
  strike: (call: Call, scene: Scene) => Promise<unknown>,
): Fault => ({
  aims,
  share,
  inject: async (scene) => void (await strike(await actUntilTarget(scene), scene)),
});

const answering = (reply: Reply): Fault => at("call", 0.025, async (call) => call.answer(reply));

/** Answers one of the tailnet's lists with `lie`, from the step's start until the operator rests. */
const lyingList = (lie: (call: Call, first: Reply) => Promise<Reply | undefined>): Fault => ({
  aims: "tailnet list",
  share: 0.2,
  async inject({ stage, target, act }) {
    const isTarget = ({ facts }: Call) => facts.name === target && facts.sender === "operator";
    const first = () => stage.wire.calls.find((call) => isTarget(call) && call.result)?.result;
    await stage.until(() => (first() ? [] : [`the operator makes no call ${target}`]));
    const before = first() as Reply;
    let lies = 0;
    const lift = stage.wire.intercept((call) => {
      if (!isTarget(call)) return false;
      void lie(call, before).then((reply) => {
        if (reply) lies++;
        call.answer(reply ?? (call.result as Reply));
      });
      return true;
    });
    await act();
    await stage.lull();
    lift();
    if (lies === 0) throw new NotFired();
  },
});

export const callFaults: Record<string, Fault> = {
  kill: at("write", 1, async (call, { stage }) => {
    await call.carryOut();
    await stage.operator.kill();
    stage.operator.start();
  }),

  "kill-and-delete": {
    ...at("write", 0.12, async (call, { stage, deleteEverything }) => {
      await call.carryOut();
      await stage.operator.kill();
      await deleteEverything();
      await stage.lull();
      stage.operator.start();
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

  outage: at("write", 0.03, async (call, { stage }) => {
    const refuse = (each: Call) => {
      const isHit = each.facts.api === call.facts.api;
      if (isHit) each.answer(refusal(503));
      return isHit;
    };
    refuse(call);
    const lift = stage.wire.intercept(refuse);
    await delay(outageMs);
    lift();
  }),

  "restart-api-server": at("write", "one", async (call, { stage: { cluster, witness } }) => {
    await call.carryOut();
    await cluster.controlPlane.stopApiServer();
    call.drop();
    await cluster.controlPlane.startApiServer();
    await witness.catchUp();
  }),

  "empty-tailnet": lyingList(emptied),
  "stale-tailnet": lyingList(async (call, first) =>
    (await call.carryOut()).body === first.body ? undefined : first,
  ),
};
