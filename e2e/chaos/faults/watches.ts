// Faults in what the operator is told of one resource.
import { namespaces } from "@taildeck/reconcile/kubernetes";
import type { Call, Reply } from "../proxy/call.ts";
import type { Watch } from "../proxy/wire.ts";
import { type Fault, NotFired, type StepContext, withShortDeadline } from "./fault.ts";
import { emptied, html, refusal } from "./replies.ts";

const expiry = `${JSON.stringify({ type: "ERROR", object: { code: 410, message: "too old resource version" } })}\n`;

const onResource = (share: number, inject: Fault["inject"]): Fault => ({ aims: "resource", share, inject });

/** The operator gets as far as it can without the resource's events, which are then handed to `end`. */
const deaf = (share: number, end: (watch: Watch) => void): Fault =>
  onResource(share, async ({ testbed, target, actUntil }) => {
    testbed.wire.holdWatches(({ resource }) => resource === target);
    const behind = () => testbed.wire.heldWatches.filter(({ held }) => held.length > 0);
    await actUntil(() => behind().length > 0);
    await testbed.untilIdle();
    behind().forEach(end);
    testbed.wire.releaseWatches();
  });

/** Holds the next list of the target resource. */
async function nextList({ testbed, target }: StepContext): Promise<Call> {
  let list: Call | undefined;
  const lift = testbed.wire.intercept((call) => {
    if (call.facts.name !== `list:${target}`) return false;
    lift();
    list = call;
    return true;
  });
  await testbed.until(() => (list ? [] : [`the operator does not list ${target} again`]));
  return list as Call;
}

/** Expires the watch once the step is under way, and lets `answer` reply to the list that follows. The new watch is slow to set that right. */
async function relist(context: StepContext, answer: (list: Call) => Promise<unknown>): Promise<void> {
  const { testbed, target } = context;
  await context.act();
  await testbed.untilIdle();
  testbed.wire.holdWatches(({ resource }) => resource === target);
  // Again and again, since the operator may be between two watches.
  const expiring = setInterval(() => {
    for (const { call } of testbed.wire.heldWatches)
      if (!call.response.writableEnded) call.response.end(expiry);
  }, 50);
  await answer(await nextList(context).finally(() => clearInterval(expiring)));
  await testbed.untilIdle();
  testbed.wire.releaseWatches();
}

const relistAnswered = (reply: Reply): Fault =>
  onResource(0.015, (context) => relist(context, async (list) => list.answer(reply)));

async function answerEmpty(list: Call): Promise<void> {
  const reply = await emptied(list);
  list.answer(reply ?? (list.result as Reply));
  if (!reply) throw new NotFired();
}

export const watchFaults: Record<string, Fault> = {
  "lagging-watch": deaf(0.2, () => {}),
  "dropped-watch": deaf(0.05, ({ call, held }) => call.response.end(held[0]?.slice(0, 40))),
  "expired-watch": deaf(0.05, ({ call }) => call.response.end(expiry)),

  "list-429": relistAnswered(refusal(429)),
  "list-500": relistAnswered(refusal(500)),
  "list-html": relistAnswered(html(200)),
  "list-hang": withShortDeadline(onResource(0.015, (context) => relist(context, (list) => list.ended))),
  "empty-list": onResource(0.05, (context) => relist(context, answerEmpty)),

  // Traffic may stop meanwhile, since the operator can tell such a list only from the truth when it is about to delete.
  "empty-lists": {
    aims: "owners",
    share: 0.2,
    stopsTraffic: true,
    inject: (context) =>
      relist(context, async (first) => {
        const lift = context.testbed.wire.intercept((list) => {
          if (list.facts.name !== first.facts.name) return false;
          void emptied(list).then((reply) => list.answer(reply ?? (list.result as Reply)));
          return true;
        });
        await answerEmpty(first)
          .then(() => context.testbed.untilIdle())
          .finally(lift);
        await (await nextList(context)).pass();
      }),
  },

  // The API server itself supplies the state from before the step.
  "stale-list": onResource(0.05, async (context) => {
    const { resourceVersion } = await context.testbed.cluster.kube.list(namespaces);
    await relist(context, (list) =>
      list.pass(`${list.facts.path}&resourceVersion=${resourceVersion}&resourceVersionMatch=Exact`),
    );
  }),

  // A new operator lists twice, and it acts on the second.
  "empty-list-at-start": onResource(0.05, async (context) => {
    const { testbed } = context;
    await context.act();
    await testbed.untilIdle();
    await testbed.operator.kill();
    testbed.operator.start();
    void (await nextList(context)).pass();
    await answerEmpty(await nextList(context));
  }),
};
