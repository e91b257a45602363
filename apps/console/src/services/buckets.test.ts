import { expect, test } from "vitest";
import { bucketsOf, formatUptime } from "./buckets.ts";

const span = (from, to, status) => ({
  from: new Date(from).toISOString(),
  to: new Date(to).toISOString(),
  status,
});

test("a span is shared between the slices that it touches", () => {
  const spans = [
    span(0, 50, "Degraded"),
    span(50, 115, "Healthy"),
    span(115, 121, "Down"),
    span(121, 130, "Healthy"),
  ];
  expect(bucketsOf(spans, 10, 3)).toMatchObject([
    { from: 100, Healthy: 10, Down: 0, Degraded: 0, Unknown: 0 },
    { from: 110, Healthy: 5, Down: 5, Degraded: 0, Unknown: 0 },
    { from: 120, Healthy: 9, Down: 1, Degraded: 0, Unknown: 0 },
  ]);
});

test("time before the first span is Unknown", () => {
  expect(bucketsOf([span(16, 20, "Healthy")], 10, 2)).toMatchObject([
    { Unknown: 10, Healthy: 0 },
    { Unknown: 6, Healthy: 4 },
  ]);
});

test.each([
  [1, "100%"],
  [0.999999, "99.99%"],
  [0.29, "29%"],
  [0, "0%"],
])("an uptime of %d reads %s", (ratio, text) => {
  expect(formatUptime(ratio)).toBe(text);
});
