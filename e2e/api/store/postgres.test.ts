import { reviewLifetimeMs } from "@taildeck/api/internal/access/review-cache";
import { Authenticator } from "@taildeck/api/internal/sign-in/authenticator";
import { databaseNotices } from "@taildeck/api/internal/store/notices";
import { openPostgres } from "@taildeck/api/internal/store/postgres";
import { migrate, readMigrations } from "@taildeck/api/internal/store/sql/migrate";
import { openStore } from "@taildeck/api/internal/store/store";
import { describe, expect, onTestFailed, onTestFinished, test, vi } from "vitest";
import { eventually } from "../../support/eventually.ts";
import { databasePassword, query } from "../support/postgres.ts";
import { log, open, postgres } from "./fixture.ts";
import {
  byAlice,
  classVersion,
  day,
  everything,
  identity,
  page,
  revisionsIn,
  second,
  start,
  statusesIn,
  webWithStatus,
} from "./records.ts";

test("a PostgreSQL database with the tables of release 0.1.0 keeps its history, and goes on from it", async () => {
  const url = await postgres.addDatabase();
  await migrate(openPostgres(url), (await readMigrations("postgresql")).slice(0, 1));
  await query(
    url,
    `INSERT INTO "Revision" VALUES ('fast', 1, 'uid-1', 10, 1, now(), 'bob', 'console', 'create', NULL, NULL, 'spec: {}');
    INSERT INTO "AuditEntry" VALUES (DEFAULT, now(), 'bob', 'console', 'create', 'succeeded', 'fast', 1, NULL);
    INSERT INTO "HealthTransition" VALUES (DEFAULT, 'Service/shop/web', 'uid-1', now(), 'Down', now(), 'Down', '');
    INSERT INTO "Session" VALUES ('hash', '{"username": "bob", "groups": []}', 'token', '2100-01-01')`,
  );

  const store = await open({ url });
  await store.revisions.record(classVersion(11, 2, byAlice));
  await store.health.record(webWithStatus("Healthy"), start);
  expect(await revisionsIn(store)).toEqual(["1 create by bob", "2 update by alice"]);
  expect((await store.audit.list(everything, {}, page)).items).toMatchObject([
    { actor: "alice" },
    { actor: "bob", changedFields: [] },
  ]);
  expect(await statusesIn(store, new Date(0))).toEqual(["Down", "Healthy"]);
  expect(await store.sessions.list()).toEqual([]);
});

describe("several replicas on PostgreSQL", () => {
  async function replicas(count) {
    const url = await postgres.addDatabase();
    return [url, ...(await Promise.all(Array.from({ length: count }, () => open({ url }))))];
  }

  test("start together, migrate once and record an edit once", async () => {
    const [url, ...stores] = await replicas(4);
    expect(await query(url, "SELECT name FROM _migrations")).toHaveLength(
      (await readMigrations("postgresql")).length,
    );
    for (const version of [1, 2, 3])
      await Promise.all(stores.map(({ revisions }) => revisions.record(classVersion(version, version))));
    expect(await revisionsIn(stores[0])).toEqual([
      "1 create by kubectl",
      "2 update by kubectl",
      "3 update by kubectl",
    ]);
  });

  test("record each transition once, though one lags, and take over from each other", async () => {
    const [, first, other] = await replicas(2);
    await first.health.record(webWithStatus("Healthy"), second(0));
    await first.health.record(webWithStatus("Down"), second(1));
    await other.health.record(webWithStatus("Healthy"), second(2));
    await other.health.record(webWithStatus("Down"), second(3));
    expect(await statusesIn(other)).toEqual(["Healthy", "Down"]);

    await first.health.release(second(4));
    await other.health.record(webWithStatus("Down"), second(5));
    await other.health.record(webWithStatus("Healthy"), second(6));
    await first.health.record(webWithStatus("Degraded"), second(7));
    expect(await statusesIn(other)).toEqual(["Healthy", "Down", "Healthy"]);

    await first.health.record(webWithStatus("Degraded"), second(60));
    expect(await statusesIn(other)).toEqual(["Healthy", "Down", "Healthy", "Degraded"]);
  });

  test("a sign-out on one reaches the other", async () => {
    const [, first, other] = await replicas(2);
    const secret = await first.sessions.start({ identity, method: "token", expiresAt: day(0) });
    expect(await other.sessions.find(secret)).toMatchObject({ identity });
    await first.sessions.end(secret);
    vi.setSystemTime(Date.now() + reviewLifetimeMs);
    onTestFinished(() => vi.useRealTimers());
    expect(await other.sessions.find(secret)).toBeUndefined();
  });
});

describe("PostgreSQL's failures", () => {
  test("a migration that fails leaves nothing behind", async () => {
    const url = await postgres.addDatabase();
    const migrations = [
      { name: "1", sql: "CREATE TABLE one (id int)" },
      { name: "2", sql: "CREATE TABLE two (id nonsense)" },
    ];
    await expect(migrate(openPostgres(url), migrations)).rejects.toThrow("nonsense");
    expect(await query(url, "SELECT * FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  });

  test.each([
    ["password", () => postgres.urlOf("postgres").replace(databasePassword, "wrong")],
    ["does not exist", () => postgres.urlOf("absent")],
  ])("a wrong setting stops the start: %s", async (cause, url) => {
    await expect(openStore({ url: url() }, log)).rejects.toThrow(new RegExp(`^DATABASE_URL: .*${cause}`));
  });

  test("writes wait while the server is read-only, history is still read, and a notice names the cause", async () => {
    const url = await postgres.addDatabase();
    const store = await open({ url });
    const setReadOnly = async (value) => {
      await query(url, `ALTER SYSTEM SET default_transaction_read_only = ${value}`);
      await query(url, "SELECT pg_reload_conf()");
      await eventually(async () =>
        expect(await query(url, "SHOW transaction_read_only")).toEqual([{ transaction_read_only: value }]),
      );
    };
    await store.revisions.record(classVersion(10, 1));
    await store.sessions.start({ identity, method: "token", expiresAt: day(0) });
    onTestFailed(() => setReadOnly("off"));
    await setReadOnly("on");
    expect(await store.revisions.record(classVersion(11, 2, byAlice))).toBeUndefined();
    expect(await store.revisions.record(classVersion(12, 3, byAlice))).toBeUndefined();
    const during = {
      notices: databaseNotices(store.database),
      revisions: await revisionsIn(store),
      ending: await new Authenticator({ store })
        .endSessions(await store.sessions.list(), identity)
        .catch(String),
    };
    await setReadOnly("off");

    expect(during).toMatchObject({
      notices: [{ reason: "DatabaseUnwritable", message: expect.stringContaining("read-only") }],
      revisions: ["1 create by kubectl"],
      ending: expect.stringContaining("they work on any other and after a restart"),
    });
    await eventually(async () => expect(await revisionsIn(store)).toHaveLength(3));
    expect(databaseNotices(store.database)).toEqual([]);
  });

  test("writes made during an outage arrive afterwards, in order, even if it began before the start", async () => {
    const url = await postgres.addDatabase();
    onTestFailed(() => postgres.stop().then(() => postgres.start()));
    await postgres.stop();
    const store = await open({ url });
    expect(await store.revisions.record(classVersion(10, 1, byAlice))).toBeUndefined();
    await expect(revisionsIn(store)).rejects.toMatchObject({ code: "SERVICE_UNAVAILABLE" });
    await postgres.start();
    await eventually(async () => expect(await revisionsIn(store)).toEqual(["1 create by alice"]));

    await postgres.stop();
    await Promise.all([
      store.revisions.record(classVersion(11, 2)),
      store.revisions.record(classVersion(12, 3, byAlice)),
    ]);
    await postgres.start();
    const all = ["1 create by alice", "2 update by kubectl", "3 update by alice"];
    await eventually(async () => expect(await revisionsIn(store)).toEqual(all));
  });
});
