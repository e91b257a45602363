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
  ["a slow trickle never waits", [0, 100, 200, 300, 400], [0, 100, 200, 300, 400]],
])("%s", (_, asked, booked) => {
  const pacer = new Pacer(3);
  expect(asked.map((earliest) => pacer.book(earliest, 100))).toEqual(booked);
});
