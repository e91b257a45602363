import { expect, test } from "vitest";
import { chooseClass, isAccepted } from "./class-selection.ts";
import { pauseCondition } from "./pause.ts";

const marked = (value, name = "web") => ({
  metadata: { name, annotations: value === undefined ? undefined : { "taildeck/paused": value } },
});

test.for([
  [undefined, undefined],
  ["false", undefined],
  ["true", "Paused"],
  ["True", "InvalidValue"],
  ["no", "InvalidValue"],
  ["", "InvalidValue"],
])("the value %j gives %s", ([value, reason]) => {
  expect(pauseCondition("Connector", marked(value))?.reason).toBe(reason);
});

test("the nearest pause is named, with the command that lifts it", () => {
  const carriers = { groups: [undefined, marked("true", "edge")], tailnets: [marked("true", "staging")] };
  const own = { metadata: { ...marked("true").metadata, namespace: "shop" } };
  expect([
    pauseCondition("Service", own, carriers).message,
    pauseCondition("Service", marked(), carriers).message,
    pauseCondition("Service", marked(), { ...carriers, groups: [marked("false")] }).message,
  ]).toEqual(
    ["-n shop annotate service web", "annotate proxygroup edge", "annotate tailnet staging"].map((command) =>
      expect.stringContaining(`\`kubectl ${command} taildeck/paused-\``),
    ),
  );
});

test.for([
  ["valid", 1, "True", "paused", true],
  ["edited", 2, "True", "paused", false],
  ["invalid", 1, "False", "invalid", false],
])(
  "a paused class that is %s reaches no proxy, and keeps what it was granted",
  ([, generation, status, state, accepted]) => {
    const proxyClass = {
      metadata: { ...marked("true").metadata, generation },
      status: { conditions: [{ type: "ProxyClassReady", status, observedGeneration: 1 }] },
    };
    expect([chooseClass("web", () => proxyClass).state, isAccepted(proxyClass)]).toEqual([state, accepted]);
  },
);
