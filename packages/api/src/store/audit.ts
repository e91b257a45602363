import type { Logger } from "pino";
import { type Page, type PageInput, paginateRows } from "../paging.ts";
import type { AuditEntry } from "../shapes/audit.ts";
import type { Backlog } from "./backlog.ts";
import type { Database } from "./database.ts";

export interface AuditFilter extends Partial<Pick<AuditEntry, "actor" | "action">> {
  proxyClass?: string;
}

/** Beyond their own entries, what a reader may see. */
export interface AuditReader {
  username: string;
  readsClasses: boolean;
  readsSignIns: boolean;
}

/** The audit log. Entries for changes that succeeded are written by `Revisions`, with the revision. */
export class Audit {
  readonly #database: Database;
  readonly #backlog: Backlog;
  readonly #log: Logger;

  constructor(database: Database, backlog: Backlog, log: Logger) {
    this.#database = database;
    this.#backlog = backlog;
    this.#log = log;
  }

  async record(entry: Pick<AuditEntry, "actor" | "action" | "outcome"> & { proxyClass?: string }) {
    this.#log.info(entry, "audit");
    const data = { ...entry, at: new Date(), source: "console" as const, changedFields: [] };
    await this.#backlog.add((tx) => tx.auditEntry.create({ data }));
  }

  list(reader: AuditReader, filter: AuditFilter, page: PageInput): Promise<Page<AuditEntry>> {
    const visible = [
      { actor: reader.username, source: "console" as const },
      ...(reader.readsClasses ? [{ proxyClass: { not: null } }] : []),
      ...(reader.readsSignIns ? [{ proxyClass: null }] : []),
    ];
    const where = { ...filter, OR: visible };
    return paginateRows(
      page,
      ({ id }) => id,
      ({ below, ...range }) =>
        this.#database.run(async (prisma) => {
          const rows = await prisma.auditEntry.findMany({
            where: { ...where, id: { lt: below } },
            orderBy: { id: "desc" },
            ...range,
          });
          return {
            rows: rows.map((row) => ({ ...row, at: row.at.toISOString() }) as AuditEntry),
            total: await prisma.auditEntry.count({ where }),
          };
        }),
    );
  }
}
