import { expect, test } from "vitest";
import { WatchHealth } from "./watch-health.ts";

const now = 100_000;
const cache = (plural, lastContact, objects = []) => ({
  resource: { plural },
  lastContact,
  list: () => objects,
});

test.for([
  ["services", [], "error"],
  ["priorityClasses", [{}], "warning"],
  ["ingresses", [], "warning"],
  ["ingresses", [{}], "error"],
  ["connectors", [{}], "error"],
])("a silent watch of %s that holds %j is worth a notice of severity %s", ([name, objects, severity]) => {
  const caches = { pods: cache("pods", now), [name]: cache(name, now - 31_000, objects) };
  const { unreadable, notices } = new WatchHealth(caches, 30_000).check(now);
  expect([notices.map((notice) => notice.severity), unreadable !== undefined]).toEqual([
    [severity],
    severity === "error",
  ]);
});
