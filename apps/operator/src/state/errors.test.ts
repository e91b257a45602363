import { KubeError } from "@taildeck/kube";
import { expect, test } from "vitest";
import { isStale, NotLeaderError, ObjectChangedError, RecordChangedError } from "./errors.ts";

test.for([
  [new NotLeaderError(), true],
  [new RecordChangedError(), true],
  [new ObjectChangedError(), true],
  [new KubeError(409, "modified"), true],
  [new Error("while writing", { cause: new NotLeaderError() }), true],
  [new Error("while writing", { cause: new KubeError(422, "invalid") }), false],
  [new Error("409"), false],
])("only stale state starts a pass over without blaming its object (%#)", ([error, expected]) => {
  expect(isStale(error)).toBe(expected);
});
