import { statuses } from "@taildeck/reconcile/health";
import { sum } from "es-toolkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { buildTimeline } from "./timeline.ts";

const now = new Date("2030-01-08T00:00:00Z");
const ago = (hours) => new Date(now.getTime() - hours * 3_600_000);
const hoursAgo = (time) => (now - new Date(time)) / 3_600_000;
const became = (status, hours) => ({ status, reason: `Is${status}`, message: "", at: ago(hours) });
const watched = (from, to) => ({ from: ago(from), to: ago(to) });

test.each([
  ["nothing was ever recorded", [], [], ["168 NotWatched"], null, null],
  ["healthy since before the week", [became("Healthy", 900)], [watched(900, 0)], ["168 IsHealthy"], 1, 1],
  [
    "an outage, and Degraded still serves",
    [became("Healthy", 48), became("Down", 12), became("Degraded", 6)],
    [watched(48, 0)],
    ["168 NotWatched", "48 IsHealthy", "12 IsDown", "6 IsDegraded"],
    18 / 24,
    42 / 48,
  ],
  [
    "time unwatched is neither up nor down",
    [became("Healthy", 10), became("Down", 2)],
    [watched(10, 8), watched(4, 0)],
    ["168 NotWatched", "10 IsHealthy", "8 NotWatched", "4 IsHealthy", "2 IsDown"],
    4 / 6,
    4 / 6,
  ],
  [
    "it came and went, and the recorder then died",
    [became("Progressing", 40), became("Down", 39), became(null, 30)],
    [watched(50, 1)],
    ["168 NotWatched", "50 NotExposed", "40 IsProgressing", "39 IsDown", "30 NotExposed", "1 NotWatched"],
    null,
    0,
  ],
])("%s", (_, transitions, periods, spans, day, week) => {
  const timeline = buildTimeline(transitions, periods, now);
  expect(timeline.spans.map(({ from, reason }) => `${hoursAgo(from)} ${reason}`)).toEqual(spans);
  expect([timeline.day.ratio, timeline.week.ratio]).toEqual([day, week]);
});

test("spans cover the week once, even when replicas' clocks disagree", async () => {
  const hours = fc.integer({ min: -2, max: 200 });
  const transitions = fc.array(
    fc.tuple(fc.constantFrom(...statuses, null), hours).map((pair) => became(...pair)),
  );
  const periods = fc.array(fc.tuple(hours, hours).map((pair) => watched(...pair)));
  const property = fc.property(transitions, periods, (transitions, periods) => {
    const { spans, day, week } = buildTimeline(transitions, periods, now);
    expect([...spans.map(({ from }) => from), now.toISOString()]).toEqual([
      ago(168).toISOString(),
      ...spans.map(({ to }) => to),
    ]);
    expect(spans.every(({ from, to }) => from < to)).toBe(true);
    expect([sum(Object.values(day.seconds)), sum(Object.values(week.seconds))]).toEqual([86_400, 604_800]);
  });
  await fc.assert(property, { seed: 1 });
});
