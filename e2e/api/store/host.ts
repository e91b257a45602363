// Opens the store in the folder that it is given, and does what its parent asks. See process.ts.
import { writeSync } from "node:fs";
import { databaseNotices } from "@taildeck/api/internal/store/notices";
import { openStore } from "@taildeck/api/internal/store/store";
import { pino } from "pino";

const store = await openStore({ directory: process.argv[2] }, pino({ level: "silent" })).catch((error) => {
  writeSync(2, error.message);
  process.exit(1);
});

const commands = {
  /** Takes the steps that a save takes, and resolves to the revision's number. */
  async save(version, bytes = 100) {
    await store.requireWritable();
    const revision = await commands.record(version, bytes);
    writeSync(1, `acknowledged ${revision}\n`);
    return revision;
  },
  record: (version, bytes = 100) =>
    store.revisions.record({
      proxyClass: "fast",
      uid: "uid-1",
      resourceVersion: BigInt(version),
      generation: version,
      yaml: `note: ${"x".repeat(bytes)}\n`,
      author: "alice",
      source: "console",
    }),
  count: () =>
    store.database.run((prisma) => Promise.all([prisma.revision.count(), prisma.auditEntry.count()])),
  notices: () => databaseNotices(store.database),
};

process.on("message", async ([command, ...args]) =>
  process.send(
    await Promise.try(commands[command], ...args).then(
      (value) => ({ value }),
      ({ message }) => ({ error: message }),
    ),
  ),
);
process.on("disconnect", () => process.exit());
process.send({ value: process.pid });
