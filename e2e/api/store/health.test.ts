import { prune } from "@taildeck/api/internal/store/retention";
import { describe, expect, test } from "vitest";
import { databases, open } from "./fixture.ts";
import {
  classVersion,
  day,
  identity,
  revisionsIn,
  second,
  start,
  statusesIn,
  web,
  webWithStatus,
} from "./records.ts";

describe.each(databases)("on %s", (_, locate) => {
  test("health is recorded when it changes, and silence ends the watch period", async () => {
    const store = await open(await locate());
    await store.health.record(webWithStatus("Healthy"), second(0));
    await store.health.record(webWithStatus("Healthy"), second(5));
    await store.health.record(webWithStatus("Down"), second(10));
    await store.health.record(webWithStatus("Down"), second(100));
    await store.health.record([], second(105));

    const { transitions, periods } = await store.health.read(web, start, second(110));
    expect(transitions.map(({ status, at }) => [status, at])).toEqual([
      ["Healthy", second(0)],
      ["Down", second(10)],
      [null, second(105)],
    ]);
    expect(periods).toMatchObject([
      { from: second(0), to: second(10) },
      { from: second(100), to: second(110) },
    ]);
    expect(await store.health.latest()).toEqual([]);
  });

  test("pruning keeps what the retention says, and the health in force at its edge", async () => {
    const store = await open(await locate());
    const gone = { ...webWithStatus("Down")[0], name: "gone" };
    await store.health.record([...webWithStatus("Down"), gone], day(0));
    await store.health.record(webWithStatus("Healthy"), day(1));
    await store.health.record(webWithStatus("Degraded"), day(39));
    for (const version of [1, 2, 3]) await store.revisions.record(classVersion(version, version));
    await store.sessions.start({ identity, method: "token", expiresAt: day(39) });
    await store.sessions.start({ identity, method: "token", expiresAt: day(41) });
    await store.database.run((prisma) => prisma.auditEntry.updateMany({ data: { at: day(0) } }));
    await store.database.run((prisma) =>
      prisma.auditEntry.updateMany({ where: { revision: 3 }, data: { at: day(31) } }),
    );

    await prune(store.database, { healthDays: 30, auditDays: 10, revisionsPerClass: 2 }, day(40));

    expect(await statusesIn(store)).toEqual(["Healthy", "Degraded"]);
    expect(await revisionsIn(store)).toEqual(["2 update by kubectl", "3 update by kubectl"]);
    const counts = await store.database.run((prisma) =>
      Promise.all(
        ["healthTransition", "watchPeriod", "auditEntry", "session"].map((table) => prisma[table].count()),
      ),
    );
    expect(counts).toEqual([2, 1, 1, 1]);
  });
});
