import { expect, test } from "vitest";
import { kindTable } from "../kinds/table.ts";
import { headlineOf } from "./headline.ts";

const empty = {
  tailnet: null,
  hidden: [],
  notices: [],
  tailnets: [],
  moreBroken: { Service: 0, Connector: 0 },
  ...Object.fromEntries(Object.values(kindTable).flatMap(({ broken }) => (broken ? [[broken, []]] : []))),
};

test.for([
  [{}, {}, "There are no Services."],
  [{}, { hidden: ["Service"] }, "Your role hides the Services."],
  [
    {},
    { notices: [{ reason: "ClusterUnreadable" }] },
    "The console cannot read all of the cluster, and sees no Services.",
  ],
  [{ Healthy: 2 }, { hidden: ["Tailnet"] }, "2 Services, none of them broken."],
  [{ Healthy: 2 }, { hidden: ["Ingress"] }, "2 Services that you may see, none of them broken."],
  [{ Down: 6 }, { tailnet: "staging" }, "6 of 6 Services on staging need attention."],
  [{ Down: 1 }, { tailnet: "(none)" }, "1 of 1 Service on no tailnet needs attention."],
  [{ Down: 61 }, { moreBroken: { Service: 11 } }, "61 of 61 Services need attention."],
  [
    { Healthy: 2 },
    { brokenConnectors: [{}], moreBroken: { Connector: 3 }, tailnets: [{ health: { status: "Down" } }] },
    "2 Services, none of them broken. 5 other objects need attention.",
  ],
])("%j with %j reads %s", ([counts, rest, headline]) => {
  const none = { Healthy: 0, Progressing: 0, Degraded: 0, Down: 0, Unknown: 0 };
  expect(headlineOf({ ...empty, ...rest, counts: { ...none, ...counts } })).toBe(headline);
});
