import { expect, test } from "vitest";
import { Pacer } from "./pacer.ts";

test.each([
  ["a few go at once", [0, 0, 0], [0, 0, 0]],
  ["more are spaced", [0, 0, 0, 0, 0], [0, 0, 0, 100, 200]],
  [
    "a rest earns the burst back, and no more",
    [0, 0, 0, 9000, 9000, 9000, 9000],
    [0, 0, 0, 9000, 9000, 9000, 9100],
  ],
  ["a lull of two spacings is a rest", [0, 0, 0, 200, 200, 200, 200], [0, 0, 0, 200, 200, 200, 300]],
  ["a shorter one earns only its share", [0, 0, 0, 150, 150, 150], [0, 0, 0, 150, 200, 300]],
  ["a slow trickle never waits", [0, 100, 200, 300, 400], [0, 100, 200, 300, 400]],
])("%s", (_, asked, booked) => {
  const pacer = new Pacer(3);
  expect(asked.map((earliest) => pacer.book(earliest, 100))).toEqual(booked);
});

test("no event waits longer than its own spacing, whatever the earlier ones had", () => {
  const pacer = new Pacer(3);
  const spacings = [2_000, 2_000, 2_000, 2_000, 10, 0, 10];
  expect(spacings.map((spacing) => pacer.book(0, spacing))).toEqual([0, 0, 0, 2_000, 2_010, 2_010, 2_010]);
});
