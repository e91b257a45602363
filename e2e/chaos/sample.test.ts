import { afterAll, expect, test } from "vitest";
import { ControlProxy } from "./proxy/servers.ts";
import { runScenario } from "./rounds.ts";
import { scheduleOf } from "./schedules.ts";
import { Stage } from "./stage/stage.ts";

/** Each aims at something that the operator does in every run. Those of one scenario share its rounds. */
const sample = {
  "ha-service": [
    "create/kill/putService:svc:shop-web:1",
    "change/empty-list/services",
    "rename/lost-reply/putService:svc:store:1",
    "move/stale-list/services",
    "delete/html-200/deleteService:svc:store:1",
    "create/kill-and-delete/putService:svc:shop-web:1",
  ],
  "pruned-group": [
    "create/kill/createKey:1",
    "delete/html-404/deleteDevice:1",
    "create/lost-reply/create:statefulsets:edge:1",
    "create/kill-and-delete/create:statefulsets:edge:1",
  ],
};

const control = await ControlProxy.start();
const stage = await Stage.start(control, "sample");
afterAll(async () => {
  await stage[Symbol.asyncDispose]();
  await control[Symbol.asyncDispose]();
});

test.for(Object.entries(sample))(
  "%s ends as it does undisturbed, whatever strikes",
  async ([scenario, ends]) => {
    const seeds = ends.map((end) => `${scenario}/${end}`);
    const outcomes = await Array.fromAsync(runScenario(stage, scenario, seeds.map(scheduleOf)));
    expect(new Set(outcomes)).toEqual(new Set(seeds.map((seed) => ({ seed, is: "passed" }))));
  },
);
