import type { Notice } from "@taildeck/observer/views";
import type { Database } from "./database.ts";
import type { Engine } from "./sql/driver.ts";

const unwritable: Record<Engine, { effect: string; fix: string }> = {
  sqlite: {
    effect: "ProxyClasses cannot be changed in the console, and health history is not recorded",
    fix: "Enlarge the volume that holds DATA_DIR or free space on it, and check that it is not read-only or over a quota. The console goes on by itself.",
  },
  postgresql: {
    effect: "new revisions and audit entries wait in its memory, and nobody new can sign in",
    fix: "Give PostgreSQL disk space, or point DATABASE_URL at a server that is not read-only. The console goes on by itself.",
  },
};

function describe(database: Database): Omit<Notice, "severity" | "tailnet"> | undefined {
  const { outage, engine } = database;
  if (outage?.kind === "unreachable") {
    return {
      reason: "DatabaseUnreachable",
      message:
        "The console cannot reach its database. Health is current, but history is not shown and nobody new can sign in.",
      fix: "Check the database, and the console's way to it. The console reconnects by itself.",
    };
  }
  if (outage) {
    const { effect, fix } = unwritable[engine];
    const message = `The console cannot write to its database (${outage.cause}). Health is current, but ${effect}.`;
    return { reason: "DatabaseUnwritable", message, fix };
  }
  if (!database.isLowOnSpace()) return undefined;
  return {
    reason: "DataVolumeFull",
    message:
      "The console's data volume is full, or nearly so. Changes are still recorded, in space that was set aside. Once that is used up, they are refused.",
    fix: "Enlarge the volume that holds DATA_DIR, or free space on it.",
  };
}

export function databaseNotices(database: Database): Notice[] {
  const notice = describe(database);
  return notice ? [{ severity: "warning", tailnet: null, ...notice }] : [];
}
