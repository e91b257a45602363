import { expect, test } from "vitest";
import { fieldManagerOf } from "./field-manager.ts";

const entry = (manager, pod) => ({
  manager,
  time: "2026-01-01T00:00:00Z",
  fieldsV1: { "f:spec": { "f:statefulSet": { "f:pod": pod } } },
});
const classWith = (pod, ...managedFields) => ({
  metadata: { name: "a", managedFields },
  spec: { statefulSet: { pod } },
});

test("within one second, who owns a key wins over who is left owning its map", () => {
  const taken = classWith(
    { labels: { zone: "b" } },
    entry("taker", { "f:labels": { "f:zone": {} } }),
    entry("creator", { "f:labels": {} }),
  );
  expect(fieldManagerOf(undefined, taken)).toBe("taker");
});

test("a value that is owned whole names its owner", () => {
  const before = classWith({}, entry("creator", { "f:nodeSelector": {} }));
  const after = classWith({ nodeSelector: { zone: "b" } }, entry("creator", { "f:nodeSelector": {} }));
  expect(fieldManagerOf(before, after)).toBe("creator");
});
