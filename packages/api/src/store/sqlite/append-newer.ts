// Merges the history of two databases that were in use one after the other.
import type { DatabaseSync } from "node:sqlite";

/** When a console last wrote history here, in ISO 8601. It is empty if none has. */
export function lastWriteTo(db: DatabaseSync): string {
  // Each health transition also extends a watch period, and each revision has an audit entry.
  const times = `SELECT max(at) AS at FROM "AuditEntry" UNION ALL SELECT max("to") FROM "WatchPeriod"`;
  return String(db.prepare(`SELECT max(at) AS at FROM (${times})`).get()?.at ?? "");
}

const statements = [
  // Both databases went on numbering from the same revision, so each class's newer ones move up by `shift`.
  `CREATE TEMP TABLE moved AS
    SELECT "proxyClass", min(number) AS first, 1 - min(number) + (
      SELECT coalesce(max(number), 0) FROM main."Revision" ours WHERE ours."proxyClass" = theirs."proxyClass"
    ) AS shift
    FROM other."Revision" theirs WHERE at > :since GROUP BY "proxyClass"`,
  `INSERT INTO main."Revision" ("proxyClass", number, "restoredFrom",
      uid, "resourceVersion", generation, at, author, source, action, "changedFields", yaml)
    SELECT "proxyClass", number + shift, "restoredFrom" + iif("restoredFrom" >= first, shift, 0),
      uid, "resourceVersion", generation, at, author, source, action, "changedFields", yaml
    FROM other."Revision" JOIN moved USING ("proxyClass") WHERE at > :since`,
  `INSERT INTO main."AuditEntry" (revision, at, actor, source, action, outcome, "proxyClass", "changedFields")
    SELECT revision + coalesce(shift, 0), at, actor, source, action, outcome, "proxyClass", "changedFields"
    FROM other."AuditEntry" LEFT JOIN moved USING ("proxyClass") WHERE at > :since ORDER BY id`,
  `INSERT INTO main."HealthTransition" (subject, uid, at, status, since, reason, message)
    SELECT subject, uid, at, status, since, reason, message
    FROM other."HealthTransition" WHERE at > :since ORDER BY id`,
  `INSERT INTO main."WatchPeriod" ("from", "to", released)
    SELECT "from", "to", released FROM other."WatchPeriod" WHERE "from" > :since ORDER BY id`,
];

/** Appends to `db` the history that the database at `path` has recorded since `db` was last written, all or none. */
export function appendNewer(db: DatabaseSync, path: string): void {
  const since = lastWriteTo(db);
  db.prepare("ATTACH ? AS other").run(path);
  try {
    db.exec("BEGIN");
    for (const statement of statements) db.prepare(statement).run({ since });
    db.exec("DROP TABLE moved; COMMIT");
  } finally {
    if (db.isTransaction) db.exec("ROLLBACK");
    db.exec("DETACH other");
  }
}
