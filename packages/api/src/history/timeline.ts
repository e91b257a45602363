import { type Status, statuses } from "@taildeck/reconcile/health";
import { mapValues } from "es-toolkit";
import type { Span, Timeline, Uptime } from "../shapes/history.ts";
import type { Period, Transition } from "../store/health-history.ts";

const dayMs = 86_400_000;
export const weekMs = 7 * dayMs;

type State = Pick<Span, "status" | "reason" | "message">;

interface Interval extends State {
  from: number;
  to: number;
}

const notWatched: State = { status: "Unknown", reason: "NotWatched", message: "No console was recording." };
const notExposed: State = { status: "Unknown", reason: "NotExposed", message: "It was not on a tailnet." };

function stateOf(transition: Transition | undefined): State {
  if (!transition?.status) return notExposed;
  return { status: transition.status, reason: transition.reason, message: transition.message };
}

/** Covers `start` to `end`. Clocks of replicas may differ, so a time that goes backwards is treated as the previous one. */
function intervalsOf(transitions: Transition[], periods: Period[], start: number, end: number): Interval[] {
  const intervals: Interval[] = [];
  const extendTo = (time: Date | number, state: State) => {
    const last = intervals.at(-1);
    const [from, to] = [last?.to ?? start, Math.min(Number(time), end)];
    if (to <= from) return;
    if (last?.status === state.status && last.reason === state.reason) last.to = to;
    else intervals.push({ ...state, from, to });
  };
  let state = notExposed;
  let next = 0;
  for (const period of periods) {
    extendTo(period.from, notWatched);
    for (let change = transitions[next]; change && change.at <= period.to; change = transitions[++next]) {
      extendTo(change.at, state);
      state = stateOf(change);
    }
    extendTo(period.to, state);
  }
  extendTo(end, notWatched);
  return intervals;
}

function uptimeSince(start: number, intervals: Interval[]): Uptime {
  const ms = Object.fromEntries(statuses.map((status) => [status, 0])) as Record<Status, number>;
  for (const { status, from, to } of intervals) ms[status] += Math.max(0, to - Math.max(from, start));
  const up = ms.Healthy + ms.Degraded;
  return {
    ratio: up + ms.Down > 0 ? up / (up + ms.Down) : null,
    seconds: mapValues(ms, (time) => time / 1000),
  };
}

/** The last week of one Service. Transitions and periods come oldest first; time outside every period is Unknown. */
export function buildTimeline(transitions: Transition[], periods: Period[], now: Date): Timeline {
  const end = now.getTime();
  const intervals = intervalsOf(transitions, periods, end - weekMs, end);
  return {
    spans: intervals.map(({ from, to, ...state }) => ({
      ...state,
      from: new Date(from).toISOString(),
      to: new Date(to).toISOString(),
    })),
    day: uptimeSince(end - dayMs, intervals),
    week: uptimeSince(end - weekMs, intervals),
  };
}
