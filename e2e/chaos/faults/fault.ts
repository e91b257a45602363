import type { Call } from "../proxy/call.ts";
import type { Testbed } from "../testbed/testbed.ts";

/** What a fault can do with the step that it is injected into. */
export interface StepContext {
  testbed: Testbed;
  /** What the seed aims at: a call such as `create:secrets:edge-0:1`, whose number counts its repeats, or a resource. */
  target: string;
  /** Does what the user does in this step. */
  act(): Promise<void>;
  /** Acts, and waits. Throws `NotFired` if the step comes to its end first. */
  actUntil(hasFired: () => boolean): Promise<void>;
  /** Has the user delete everything instead, which becomes the step that is judged. */
  deleteEverything(): Promise<void>;
  /** Waits for the undisturbed run's end state, and for the writes to stop. */
  converge(): Promise<void>;
}

export interface Fault {
  /** `resource` is any that the operator watches and the step changes, and `owners` one of those whose objects own things in a tailnet. */
  aims: "write" | "call" | "tailnet list" | "resource" | "owners";
  /** The share of its targets that the whole suite takes, or one for each scenario. */
  share: number | "one";
  /** Whether it ends with everything deleted. */
  endsRound?: boolean;
  /** Whether a Tailscale Service may be without hosts for a while. */
  stopsTraffic?: boolean;
  /** Acts, and resolves once the fault is over. */
  inject(context: StepContext): Promise<void>;
}

/** The run went so that the fault found nothing to hit. That proves nothing, and is not counted. */
export class NotFired extends Error {}

/** Calls by target, where only those that succeeded count towards a repeat. */
export function targetOf(call: Call, calls: Call[]): string {
  const { name } = call.facts;
  const earlier = calls
    .slice(0, calls.indexOf(call))
    .filter((each) => each.facts.name === name && hasSucceeded(each));
  return `${name}:${earlier.length + 1}`;
}

/** Acts, and holds the target call when it comes. */
export async function actUntilTarget({ testbed: { wire }, target, actUntil }: StepContext): Promise<Call> {
  let held: Call | undefined;
  const lift = wire.intercept((call) => {
    if (held || targetOf(call, wire.calls) !== target) return false;
    held = call;
    return true;
  });
  await actUntil(() => held !== undefined).finally(lift);
  return held as Call;
}

/** A 404 is an answer too. */
export const hasSucceeded = ({ result }: Call): boolean =>
  result !== undefined && (result.status < 300 || result.status === 404);

/** For a hang: restarts the operator first, so that it gives a call up after 5 s instead of half a minute. */
export function withShortDeadline(fault: Fault): Fault {
  return {
    ...fault,
    async inject(context) {
      const { testbed } = context;
      await testbed.operator.stop();
      testbed.operator.start({ deadlineMs: 5_000 });
      await testbed.settle(1, () => []);
      testbed.wire.clear();
      await fault.inject(context);
    },
  };
}
