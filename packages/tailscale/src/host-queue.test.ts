import { expect, test } from "vitest";
import { HostQueue } from "./host-queue.ts";

const start = 1_000_000;

function queueOf(urgencies) {
  const queue = new HostQueue(30_000, 500);
  for (const [name, urgency] of Object.entries(urgencies)) queue.follow(name, urgency);
  return queue;
}

function readAll(queue, at) {
  const names = [];
  for (let name = queue.next(at); name; name = queue.next(at)) {
    names.push(name);
    queue.tried(name, at);
  }
  return names;
}

test("after the routine turn, a Service that changed goes ahead of those that only await a first reading", () => {
  const queue = queueOf({
    well: "routine",
    odd: "suspect",
    a: "soon",
    b: "soon",
    idle: "routine",
    c: "soon",
  });
  queue.follow("c", "now");
  expect(readAll(queue, start)).toEqual(["well", "c", "a", "b", "odd"]);
  expect(readAll(queue, start + 500)).toEqual(["idle"]);
});

test("asking again brings a reading after 2 s, and a suspect is read in each interval until it is cleared", () => {
  const queue = queueOf({ well: "routine", asked: "now", odd: "suspect" });
  readAll(queue, start);
  queue.follow("asked", "now");
  expect(readAll(queue, start + 1_999)).toEqual([]);
  expect(readAll(queue, start + 2_000)).toEqual(["asked"]);
  expect(readAll(queue, start + 30_000)).toEqual(["well", "odd"]);
  queue.follow("odd", "routine");
  expect(readAll(queue, start + 60_000)).toEqual(["asked"]);
});

test("a Service that goes while it is being read does not come back", () => {
  const queue = queueOf({ gone: "suspect" });
  queue.unfollow("gone");
  queue.tried("gone", start);
  expect(readAll(queue, start + 60_000)).toEqual([]);
  expect(queue.roundMs).toBe(0);
});
