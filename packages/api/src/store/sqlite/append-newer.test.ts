import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test } from "vitest";
import { readMigrations } from "../sql/migrate.ts";
import { appendNewer } from "./append-newer.ts";

const dayOf = (day) => `2030-01-0${day}T00:00:00.000Z`;

/** On each of these days the class is saved, its Service changes its health, and someone signs in. */
async function databaseWith(path, saves) {
  const db = new DatabaseSync(path);
  onTestFinished(() => db.close());
  for (const { sql } of await readMigrations("sqlite")) db.exec(sql);
  for (const [day, proxyClass, number, restoredFrom = null] of saves) {
    const at = dayOf(day);
    db.exec(`
      INSERT INTO "Revision" VALUES
        ('${proxyClass}', ${number}, 'uid', ${day}, 1, '${at}', 'ada', 'console', 'update', ${restoredFrom}, '[]', 'day ${day}');
      INSERT INTO "AuditEntry" VALUES
        (NULL, '${at}', 'ada', 'console', 'update', 'succeeded', '${proxyClass}', ${number}, '[]'),
        (NULL, '${at}', 'ada', 'console', 'sign-in', 'succeeded', NULL, NULL, '[]');
      INSERT INTO "HealthTransition" VALUES (NULL, 'web', 'uid', '${at}', 'Down', '${at}', 'Down', '');
      INSERT INTO "WatchPeriod" VALUES (NULL, '${at}', '${at}', 1)`);
  }
  return db;
}

test("what another database recorded later is appended once, and its revisions are numbered on", async () => {
  const directory = mkdtempSync(join(tmpdir(), "histories-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const [other, shared] = [join(directory, "other.db"), [1, "fast", 1]];
  const db = await databaseWith(":memory:", [shared, [2, "fast", 2], [3, "fast", 3]]);
  await databaseWith(other, [shared, [4, "fast", 2], [5, "fast", 3, 1], [6, "fast", 4, 2], [7, "new", 1]]);

  appendNewer(db, other);
  appendNewer(db, other);

  const rows = (query) => db.prepare(query).all().map(Object.values);
  expect(rows(`SELECT yaml, "proxyClass", number, "restoredFrom" FROM "Revision" ORDER BY at`)).toEqual([
    ["day 1", "fast", 1, null],
    ["day 2", "fast", 2, null],
    ["day 3", "fast", 3, null],
    ["day 4", "fast", 4, null],
    ["day 5", "fast", 5, 1],
    ["day 6", "fast", 6, 4],
    ["day 7", "new", 1, null],
  ]);
  expect(rows(`SELECT revision FROM "AuditEntry" ORDER BY id`).flat()).toEqual(
    [1, 2, 3, 4, 5, 6, 1].flatMap((revision) => [revision, null]),
  );
  const days = [1, 2, 3, 4, 5, 6, 7].map(dayOf);
  expect(rows(`SELECT at FROM "HealthTransition" ORDER BY id`).flat()).toEqual(days);
  expect(rows(`SELECT "from" FROM "WatchPeriod" ORDER BY id`).flat()).toEqual(days);
});
