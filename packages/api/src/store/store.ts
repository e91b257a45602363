import type { Logger } from "pino";
import { auditLog } from "./audit.ts";
import { Backlog } from "./backlog.ts";
import { Database, type DatabaseLocation } from "./database.ts";
import { HealthHistory } from "./health-history.ts";
import { revisionLog } from "./revisions.ts";
import { Sessions } from "./sessions.ts";

/** The console's database. It holds only what Kubernetes does not keep: sessions and history. */
export type Store = Awaited<ReturnType<typeof openStore>>;

export async function openStore(location: DatabaseLocation, log: Logger) {
  const database = await Database.open(location, log);
  const backlog = new Backlog(database, log);
  return {
    database,
    sessions: new Sessions(database, backlog),
    revisions: revisionLog(database, backlog, log),
    audit: auditLog(database, backlog, log),
    health: new HealthHistory(database),
    /**
     * Call it before changing the cluster for a user. It rejects if the embedded database could not record the change,
     * which would then be lost with the restart that enlarging a volume often takes.
     */
    async requireWritable() {
      if ("url" in location) return;
      await backlog.flush();
      await database.requireWritable();
    },
    async close() {
      await backlog.flush();
      await database.close();
    },
  };
}
