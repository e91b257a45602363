import { expect, test } from "vitest";
import { Sight } from "./sight.ts";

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
  const { gap, notices } = new Sight(caches, 30_000).check(now);
  expect([notices.map((notice) => notice.severity), gap !== undefined]).toEqual([
    [severity],
    severity === "error",
  ]);
});
