import { randomUUID } from "node:crypto";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prune } from "@taildeck/api/internal/store/retention";
import { openStore } from "@taildeck/api/internal/store/store";
import { expect, test } from "vitest";
import { log, open, workspace } from "./fixture.ts";
import { day, start, webWithStatus } from "./records.ts";

async function openSqlite() {
  const directory = workspace.path(randomUUID());
  return { store: await open({ directory }), directory };
}

test("pruning gives the disk space back", async () => {
  const { store, directory } = await openSqlite();
  const size = () => statSync(join(directory, "taildeck.db")).size;
  const retention = { healthDays: 7, auditDays: 1, revisionsPerClass: 2 };
  const [service] = webWithStatus("Down");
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
  const { store } = await openSqlite();
  const services = Array.from({ length: 5_000 }, (_, index) => ({
    ...webWithStatus("Down")[0],
    name: `web-${index}`,
  }));
  await store.health.record(services, day(-1));
  const latest = await store.health.latest();
  expect(latest).toHaveLength(5_000);
  expect(latest[0]).toMatchObject({ status: "Down", at: day(-1), since: start });
});

test("other users cannot read the files", async () => {
  const { directory } = await openSqlite();
  const modes = ["taildeck.db", "taildeck.db-wal"].map((name) => statSync(join(directory, name)).mode);
  expect(modes.map((mode) => mode & 0o777)).toEqual([0o600, 0o600]);
});

test("a second console is refused the directory", async () => {
  const { directory } = await openSqlite();
  await expect(openStore({ directory }, log)).rejects.toThrow(
    /^DATA_DIR: .*another console is using it.*DATABASE_URL/,
  );
});

test("a data directory that cannot be made is named", async () => {
  mkdirSync(workspace.path("taken"));
  writeFileSync(workspace.path("taken/file"), "");
  await expect(openStore({ directory: workspace.path("taken/file") }, log)).rejects.toThrow(
    /^DATA_DIR: cannot open/,
  );
});
