import { expect, test } from "vitest";
import { fails, pending, trueCondition } from "./report.ts";
import { hasWarning, planStatus } from "./status.ts";

/** Applies each report a minute after the one before. Gives the last status and each step's Events, or null where nothing was written. */
function play(...reports) {
  let object = { metadata: { name: "a" }, status: { conditions: [{ type: "Theirs", status: "True" }] } };
  const steps = reports.map((report, minute) => {
    const change = planStatus(object, report, new Date(minute * 60_000 + 123));
    object = { ...object, status: change?.status ?? object.status };
    return change?.events.map(({ message }) => message) ?? null;
  });
  return { steps, conditions: object.status.conditions };
}

test("the transition time moves only when the status flips, and others' conditions stay", () => {
  const { conditions } = play(
    { conditions: [trueCondition("Ready", "Up")] },
    { conditions: [pending("Ready", "A", "a")] },
    { conditions: [pending("Ready", "B", "b")] },
  );
  expect(conditions).toEqual([
    { type: "Theirs", status: "True" },
    { type: "Ready", status: "False", reason: "B", message: "b", lastTransitionTime: "1970-01-01T00:01:00Z" },
  ]);
});

test("a failure raises one Event, and another only when its cause changes", () => {
  const [a, b] = ["a", "b"].map((message) => ({ conditions: [fails("Ready", "Bad", message)] }));
  expect(play(a, a, b, {}).steps).toEqual([["a"], null, ["b"], null]);
});

test("each warning raises one Event, and an empty list clears them", () => {
  const warn = (...messages) => ({ warnings: messages.map((message) => ({ reason: "W", message })) });
  const { steps, conditions } = play(warn("a"), warn("a", "b"), warn("a", "b"), {}, warn());
  expect([steps, conditions.length]).toEqual([[["a"], ["b"], null, null, []], 1]);
});

test("an overlong message is cut to what Kubernetes accepts, and settles", () => {
  const long = { conditions: [fails("Ready", "Bad", "x".repeat(100_000))] };
  const { steps, conditions } = play(long, long);
  expect([conditions[1].message.length, steps[1]]).toEqual([8000, null]);
});

test("what the API server adds or drops is no difference", () => {
  const stored = {
    metadata: { name: "a" },
    status: { loadBalancer: { ingress: [{ ip: "100.64.0.1", ipMode: "VIP" }] } },
  };
  expect(
    planStatus(
      stored,
      { status: { loadBalancer: { ingress: [{ ip: "100.64.0.1", hostname: undefined }] }, devices: [] } },
      new Date(),
    ),
  ).toBeUndefined();
});

test.for([
  ["its condition is not reported", {}, ["Ready", "ReadyCause"]],
  ["its condition is reported without it", { conditions: [fails("Ready", "Bad", "b")] }, ["Ready"]],
  ["its condition is cleared", { clear: ["Ready"] }, []],
])("a cause, after %s", ([, next, types]) => {
  const caused = { conditions: [{ ...fails("Ready", "Bad", "a"), cause: { reason: "NameTaken" } }] };
  expect(play(caused).conditions[2]).toMatchObject({ type: "ReadyCause", reason: "NameTaken" });
  expect(play(caused, next).conditions.map(({ type }) => type)).toEqual(["Theirs", ...types]);
});

test("a warning is found by its reason, whatever its words", () => {
  const { conditions } = play({ warnings: ["One", "Two"].map((reason) => ({ reason, message: "then" })) });
  const has = (reason) => hasWarning({ status: { conditions } }, { reason, message: "now" });
  expect(["One", "Two", "On"].map(has)).toEqual([true, true, false]);
});
