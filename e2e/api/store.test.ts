import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { Authenticator } from "@taildeck/api/access/authenticator";
import { reviewLifetimeMs } from "@taildeck/api/access/review-cache";
import { unseal } from "@taildeck/api/access/session-secret";
import { migrate, readMigrations } from "@taildeck/api/store/migrate";
import { databaseNotices } from "@taildeck/api/store/notices";
import { openPostgres } from "@taildeck/api/store/postgres";
import { prune } from "@taildeck/api/store/retention";
import { openStore } from "@taildeck/api/store/store";
import { Workspace } from "@taildeck/sandbox/host/workspace";
import { pino } from "pino";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { eventually } from "../support/eventually.ts";
import { databasePassword, query, usePostgres } from "./support/postgres.ts";

const log = pino({ level: "silent" });
const postgres = await usePostgres();
const workspace = new Workspace();
afterAll(() => workspace.remove());

const page = { limit: 100, offset: 0 };
const everything = { username: "root", readsClasses: true, readsSignIns: true };
const identity = { username: "alice", groups: ["dev"], extra: { scope: ["a"] } };
const web = { kind: "Service", namespace: "shop", name: "web" };
const start = new Date("2100-01-01T00:00:00Z");
const second = (count) => new Date(start.getTime() + count * 1000);
const day = (count) => second(count * 86_400);

function sighting(resourceVersion, priority, fields = {}) {
  return {
    proxyClass: "fast",
    uid: "uid-1",
    resourceVersion: BigInt(resourceVersion),
    generation: priority,
    yaml: `spec:\n  priority: ${priority}\n`,
    author: "kubectl",
    source: "cluster",
    ...fields,
  };
}
const byAlice = { author: "alice", source: "console" };

function seen(status, reason = status) {
  return [
    { ...web, uid: "uid-1", health: { status, reason, message: "It is\0 so.", since: start.toISOString() } },
  ];
}

async function revisionsIn(store) {
  const { items } = await store.revisions.list("fast", page);
  return items.reverse().map(({ number, action, author }) => `${number} ${action} by ${author}`);
}

async function statusesIn(store, from = start) {
  const { transitions } = await store.health.read(web, from, day(100));
  return transitions.map(({ status }) => status);
}

async function open(location) {
  const store = await openStore(location, log);
  onTestFinished(() => store.close());
  return store;
}

describe.each([
  ["SQLite", async () => ({ directory: workspace.path("data") })],
  ["PostgreSQL", async () => ({ url: await postgres.addDatabase() })],
])("on %s", async (_, locate) => {
  const location = await locate();
  let store = await openStore(location, log);
  afterAll(() => store.close());
  beforeEach(async () => {
    for (const table of ["revision", "auditEntry", "session", "healthTransition", "watchPeriod"])
      await store.database.run((prisma) => prisma[table].deleteMany());
  });

  test("a session and a revision survive a restart, and the cookie is not stored", async () => {
    const session = { identity, method: "token", expiresAt: day(0) };
    const secret = await store.sessions.start(session);
    await store.revisions.record(sighting(10, 1));
    await store.close();
    store = await openStore(location, log);

    expect(await store.sessions.find(secret)).toEqual(session);
    expect(await revisionsIn(store)).toEqual(["1 create by kubectl"]);
    const [row] = await store.database.run((prisma) => prisma.session.findMany());
    expect(JSON.stringify(row)).not.toContain(secret);
    expect(await store.sessions.find(row.id)).toBeUndefined();
  });

  test("a session's token is read back with its cookie, and cannot be read from its row", async () => {
    const credential = { token: "a-kubernetes-token" };
    const secret = await store.sessions.start({ identity, method: "token", expiresAt: day(0), credential });
    const [row] = await store.database.run((prisma) => prisma.session.findMany());

    expect(JSON.stringify(row)).not.toContain(credential.token);
    await expect(unseal(row.credential, row.id)).rejects.toThrow("decryption operation failed");
    expect(await unseal(row.credential, secret)).toEqual(credential);
  });

  test("updates of one session take turns, and each sees the one before", async () => {
    const session = { identity, method: "token", expiresAt: day(0), credential: { token: "" } };
    const secret = await store.sessions.start(session);
    const append = async (old) => ({ ...old, credential: { token: `${old.credential.token}x` } });
    await Promise.all([store.sessions.update(secret, append), store.sessions.update(secret, append)]);
    expect(await store.sessions.find(secret)).toMatchObject({ credential: { token: "xx" } });
  });

  test("an expired or ended session is not found", async () => {
    const expired = await store.sessions.start({
      identity,
      method: "oidc",
      expiresAt: new Date(Date.now() - 1),
    });
    const ended = await store.sessions.start({ identity, method: "oidc", expiresAt: day(0) });
    await store.sessions.end(ended);
    expect([await store.sessions.find(expired), await store.sessions.find(ended)]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test.each([
    ["the same edit twice", [sighting(10, 1), sighting(10, 1)], ["1 create by kubectl"]],
    ["a status write", [sighting(10, 1), sighting(11, 1, { author: "operator" })], ["1 create by kubectl"]],
    ["the watch before the request", [sighting(10, 1), sighting(10, 1, byAlice)], ["1 create by alice"]],
    ["the request before the watch", [sighting(10, 1, byAlice), sighting(10, 1)], ["1 create by alice"]],
    [
      "a list that saw the status write first",
      [sighting(11, 1), sighting(10, 1, byAlice)],
      ["1 create by alice"],
    ],
    [
      "a request reported after a later edit",
      [sighting(10, 1), sighting(12, 2), sighting(14, 3), sighting(12, 2, { ...byAlice, restoredFrom: 1 })],
      ["1 create by kubectl", "2 rollback by alice", "3 update by kubectl"],
    ],
    [
      "a change to a hidden value alone",
      [sighting(10, 1), sighting(12, 1, { generation: 2 })],
      ["1 create by kubectl", "2 update by kubectl"],
    ],
    [
      "a save that changes a hidden annotation alone",
      [sighting(10, 1), sighting(12, 1), sighting(12, 1, byAlice)],
      ["1 create by kubectl", "2 update by alice"],
    ],
    [
      "a lagging replica, across a deletion",
      [
        sighting(10, 1),
        sighting(12, 2),
        sighting(12, 2, { deleted: true, author: "unknown" }),
        sighting(20, 1, { uid: "uid-2" }),
        sighting(10, 1),
        sighting(12, 2),
        sighting(12, 2, { deleted: true, ...byAlice }),
        sighting(12, 2, { deleted: true, author: "unknown" }),
      ],
      ["1 create by kubectl", "2 update by kubectl", "3 delete by alice", "4 create by kubectl"],
    ],
  ])("each change is one revision and one audit entry: %s", async (_, sightings, expected) => {
    for (const each of sightings) await store.revisions.record(each);
    expect(await revisionsIn(store)).toEqual(expected);
    const { items } = await store.audit.list(everything, {}, page);
    expect(items.reverse().map(({ revision, action, actor }) => `${revision} ${action} by ${actor}`)).toEqual(
      expected,
    );
  });

  test("the newest revision of each class that still exists is read back whole", async () => {
    const newest = sighting(2n ** 60n + 1n, 2);
    await store.revisions.record(sighting(10, 1));
    await store.revisions.record(newest);
    await store.revisions.record(sighting(11, 1, { proxyClass: "gone" }));
    await store.revisions.record(sighting(11, 1, { proxyClass: "gone", deleted: true }));
    expect(await store.revisions.standing()).toMatchObject([
      { ...newest, number: 2, at: expect.any(Date), changedFields: ["spec.priority"] },
    ]);
  });

  test("a write made beside a transaction that fails is kept, and none of the transaction's", async () => {
    const create = (prisma, actor) =>
      prisma.auditEntry.create({
        data: { at: start, actor, source: "console", action: "sign-in", outcome: "succeeded" },
      });
    let beside: Promise<unknown>;
    const failing = store.database.run((prisma) =>
      prisma.$transaction(async (tx) => {
        beside = store.database.run((outer) => create(outer, "kept"));
        await create(tx, "dropped");
        await create(tx, "dropped");
        throw new Error("on purpose");
      }),
    );
    await expect(failing).rejects.toThrow("on purpose");
    await beside;
    expect((await store.audit.list(everything, {}, page)).items).toMatchObject([
      { actor: "kept", changedFields: [] },
    ]);
  });

  test("a save that a later edit overtook unseen is still audited", async () => {
    await store.revisions.record(sighting(14, 3));
    expect(await store.revisions.record(sighting(12, 2, byAlice))).toBeUndefined();
    const { items } = await store.audit.list(everything, { actor: "alice" }, page);
    expect(items).toMatchObject([{ action: "update", outcome: "succeeded", revision: null }]);
  });

  test("the audit log pages, and shows each reader their part", async () => {
    await store.audit.record({ actor: "alice", action: "sign-in", outcome: "succeeded" });
    await store.audit.record({ actor: "bob'); --", action: "sign-in", outcome: "succeeded" });
    await store.revisions.record(sighting(10, 1, { author: "alice" }));
    const actorsFor = async (reader) => {
      const { items, total } = await store.audit.list({ username: "alice", ...reader }, {}, page);
      expect(total).toBe(items.length);
      return items.map(({ actor, action }) => `${actor} ${action}`);
    };
    // A field manager that happens to have a user's name is not that user.
    expect(await actorsFor({})).toEqual(["alice sign-in"]);
    expect(await actorsFor({ readsClasses: true })).toEqual(["alice create", "alice sign-in"]);
    expect(await actorsFor({ readsSignIns: true })).toEqual(["bob'); -- sign-in", "alice sign-in"]);

    const first = await store.audit.list(everything, {}, { ...page, limit: 2 });
    const rest = await store.audit.list(everything, {}, { ...page, limit: 2, cursor: first.nextCursor });
    expect([first.items.length, rest.items.length, rest.nextCursor, rest.total]).toEqual([2, 1, null, 3]);
  });

  test("the audit log tells tools from people, and finds an outcome or part of a name", async () => {
    await store.revisions.record(sighting(10, 1, { author: "kubectl-patch" }));
    await store.revisions.record(sighting(10, 1, { author: "unknown", deleted: true }));
    await store.audit.record({ actor: "unknown", action: "update", outcome: "denied", proxyClass: "slow" });
    await store.audit.record({ actor: "oidc:ZOË_1@example.com", action: "sign-in", outcome: "succeeded" });
    const found = async (filter, reader = everything) =>
      (await store.audit.list(reader, filter, page)).items.map(
        ({ actorKind, actor }) => `${actorKind} ${actor}`,
      );
    const [zoe, denied, deletion, patch] = [
      "user oidc:ZOË_1@example.com",
      "user unknown",
      "unknown unknown",
      "tool kubectl-patch",
    ];

    expect(await found({})).toEqual([zoe, denied, deletion, patch]);
    expect(await found({ outcome: "denied" })).toEqual([denied]);
    expect(await found({ q: " Zoë " })).toEqual([zoe]);
    expect(await found({ q: "_" })).toEqual([zoe]);
    expect(await found({ q: "FAS" })).toEqual([deletion, patch]);
    for (const q of ["%", "\\", "f_st", "\0"]) expect(await found({ q })).toEqual([]);
    expect(await found({ actor: "kubectl" })).toEqual([]);
    expect(await found({ q: "zoë" }, { username: "bob", readsClasses: true })).toEqual([]);
    expect(await store.audit.classNames()).toEqual(["fast"]);
  });

  test("health is recorded when it changes, and silence ends the watch period", async () => {
    await store.health.record(seen("Healthy"), second(0));
    await store.health.record(seen("Healthy"), second(5));
    await store.health.record(seen("Down"), second(10));
    await store.health.record(seen("Down"), second(100));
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
    const gone = { ...seen("Down")[0], name: "gone" };
    await store.health.record([...seen("Down"), gone], day(0));
    await store.health.record(seen("Healthy"), day(1));
    await store.health.record(seen("Degraded"), day(39));
    for (const version of [1, 2, 3]) await store.revisions.record(sighting(version, version));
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

  if ("directory" in location) {
    test("pruning gives the disk space back", async () => {
      const size = () => statSync(workspace.path("data/taildeck.db")).size;
      const retention = { healthDays: 7, auditDays: 1, revisionsPerClass: 2 };
      const [service] = seen("Down");
      await store.health.record(
        [{ ...service, health: { ...service.health, message: "x".repeat(2e6) } }],
        day(0),
      );
      await store.health.record([], day(1));
      await prune(store.database, retention, day(2));
      expect(size()).toBeGreaterThan(2e6);
      await prune(store.database, retention, day(40));
      expect(size()).toBeLessThan(2e5);
    });

    test("more transitions than one statement takes are recorded at once", async () => {
      const services = Array.from({ length: 5_000 }, (_, index) => ({
        ...seen("Down")[0],
        name: `web-${index}`,
      }));
      await store.health.record(services, day(-1));
      const latest = await store.health.latest();
      expect(latest).toHaveLength(5_000);
      expect(latest[0]).toMatchObject({ status: "Down", at: day(-1), since: start });
      await store.health.release(day(-1));
    });

    test("other users cannot read the files", () => {
      const modes = ["taildeck.db", "taildeck.db-wal"].map(
        (name) => statSync(workspace.path(`data/${name}`)).mode,
      );
      expect(modes.map((mode) => mode & 0o777)).toEqual([0o600, 0o600]);
    });

    test("a second console is refused the directory", async () => {
      await expect(openStore(location, log)).rejects.toThrow(
        /^DATA_DIR: .*another console is using it.*DATABASE_URL/,
      );
    });
  }
});

test("a data directory that cannot be made is named", async () => {
  mkdirSync(workspace.path("taken"));
  writeFileSync(workspace.path("taken/file"), "");
  await expect(openStore({ directory: workspace.path("taken/file") }, log)).rejects.toThrow(
    /^DATA_DIR: cannot open/,
  );
});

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
  await store.revisions.record(sighting(11, 2, byAlice));
  await store.health.record(seen("Healthy"), start);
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
      await Promise.all(stores.map(({ revisions }) => revisions.record(sighting(version, version))));
    expect(await revisionsIn(stores[0])).toEqual([
      "1 create by kubectl",
      "2 update by kubectl",
      "3 update by kubectl",
    ]);
  });

  test("record each transition once, though one lags, and take over from each other", async () => {
    const [, first, other] = await replicas(2);
    await first.health.record(seen("Healthy"), second(0));
    await first.health.record(seen("Down"), second(1));
    await other.health.record(seen("Healthy"), second(2));
    await other.health.record(seen("Down"), second(3));
    expect(await statusesIn(other)).toEqual(["Healthy", "Down"]);

    await first.health.release(second(4));
    await other.health.record(seen("Down"), second(5));
    await other.health.record(seen("Healthy"), second(6));
    await first.health.record(seen("Degraded"), second(7));
    expect(await statusesIn(other)).toEqual(["Healthy", "Down", "Healthy"]);

    await first.health.record(seen("Degraded"), second(60));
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
    await store.revisions.record(sighting(10, 1));
    await store.sessions.start({ identity, method: "token", expiresAt: day(0) });
    await setReadOnly("on");
    expect(await store.revisions.record(sighting(11, 2, byAlice))).toBeUndefined();
    expect(await store.revisions.record(sighting(12, 3, byAlice))).toBeUndefined();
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
    await postgres.stop();
    const store = await open({ url });
    expect(await store.revisions.record(sighting(10, 1, byAlice))).toBeUndefined();
    await expect(revisionsIn(store)).rejects.toMatchObject({ code: "SERVICE_UNAVAILABLE" });
    await postgres.start();
    await eventually(async () => expect(await revisionsIn(store)).toEqual(["1 create by alice"]));

    await postgres.stop();
    await Promise.all([
      store.revisions.record(sighting(11, 2)),
      store.revisions.record(sighting(12, 3, byAlice)),
    ]);
    await postgres.start();
    const all = ["1 create by alice", "2 update by kubectl", "3 update by alice"];
    await eventually(async () => expect(await revisionsIn(store)).toEqual(all));
  });
});
