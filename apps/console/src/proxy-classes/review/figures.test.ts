import { expect, test } from "vitest";
import { confirmButtonLabel, figuresOf } from "./figures.ts";

const web = { kind: "Service", namespace: "shop", name: "web" };
const group = { restarts: true, replicas: 2, interrupts: [web] };
const hidden = { restarts: true, hasHiddenAffected: true, hasHiddenInterrupts: true };

test.each([
  ["nothing changes", {}, ["0", "0", "0"], "Save"],
  ["all is visible", { affected: [group], restarts: true }, ["1", "2", "1"], "Save and restart 1 proxy"],
  ["every proxy is hidden", hidden, ["Some", "Some", "Some"], "Save and restart proxies"],
  [
    "some proxies are hidden",
    { ...hidden, affected: [group] },
    ["1+", "2+", "1+"],
    "Save and restart proxies",
  ],
  ["hidden proxies change without a restart", { hasHiddenAffected: true }, ["Some", "0", "0"], "Save"],
  [
    "a group's Services are hidden",
    { affected: [{ ...group, interrupts: [] }], restarts: true, hasHiddenInterrupts: true },
    ["1", "2", "Some"],
    "Save and restart 1 proxy",
  ],
])("a review's numbers and button are true when %s", (_, fields, values, confirmation) => {
  const preview = { affected: [], restarts: false, ...fields };
  expect(figuresOf(preview).map(({ value }) => value)).toEqual(values);
  expect(confirmButtonLabel("Save", preview)).toBe(confirmation);
});
