import type { Logger } from "pino";
import { type Page, type PageInput, paginateRows } from "../common/paging.ts";
import { type AuditEntry, unknownAuthor } from "../shapes/audit.ts";
import type { Backlog } from "./backlog.ts";
import type { Database, Transaction } from "./database.ts";
import type { Prisma, AuditEntry as Row } from "./generated/client.ts";

export interface AuditFilter extends Partial<Pick<AuditEntry, "actor" | "action" | "outcome">> {
  proxyClass?: string;
  /** Part of the name of the actor or of the class, in any case. */
  q?: string;
}

/** Who is reading the audit log, and which entries they may see besides their own. */
export interface AuditReader {
  username: string;
  readsClasses: boolean;
  readsSignIns: boolean;
}

function actorKindOf({ source, actor }: Row): AuditEntry["actorKind"] {
  if (source === "console") return "user";
  return actor === unknownAuthor ? "unknown" : "tool";
}

/**
 * Actors are matched here and not by LIKE, which takes `_` and `%` for wildcards and folds case differently in
 * each engine. A class's name has neither of those, nor capitals.
 */
async function namesContaining(prisma: Transaction, text: string): Promise<Prisma.AuditEntryWhereInput> {
  const part = text.trim().toLowerCase();
  if (!part) return {};
  const actors = (await prisma.auditEntry.groupBy({ by: ["actor"] })).map(({ actor }) => actor);
  return {
    OR: [
      { actor: { in: actors.filter((actor) => actor.toLowerCase().includes(part)) } },
      ...(/^[a-z0-9.-]+$/.test(part) ? [{ proxyClass: { contains: part } }] : []),
    ],
  };
}

/** The audit log. Entries for changes that succeeded are written by `revisionLog`, with the revision. */
export const auditLog = (database: Database, backlog: Backlog, log: Logger) => ({
  async record(entry: Pick<AuditEntry, "actor" | "action" | "outcome"> & { proxyClass?: string }) {
    log.info(entry, "audit");
    const data = { ...entry, at: new Date(), source: "console" as const, changedFields: [] };
    await backlog.add((tx) => tx.auditEntry.create({ data }));
  },

  list(reader: AuditReader, { q = "", ...filter }: AuditFilter, page: PageInput): Promise<Page<AuditEntry>> {
    const visible = [
      { actor: reader.username, source: "console" as const },
      ...(reader.readsClasses ? [{ proxyClass: { not: null } }] : []),
      ...(reader.readsSignIns ? [{ proxyClass: null }] : []),
    ];
    return paginateRows(
      page,
      ({ id }) => id,
      ({ below, ...range }) =>
        database.run(async (prisma) => {
          const where = { ...filter, OR: visible, AND: await namesContaining(prisma, q) };
          const rows = await prisma.auditEntry.findMany({
            where: { ...where, id: { lt: below } },
            orderBy: { id: "desc" },
            ...range,
          });
          return {
            rows: rows.map(
              (row) => ({ ...row, at: row.at.toISOString(), actorKind: actorKindOf(row) }) as AuditEntry,
            ),
            total: await prisma.auditEntry.count({ where }),
          };
        }),
    );
  },

  /** The name of each class that has been changed, also if it has since been deleted. */
  async classNames(): Promise<string[]> {
    const groups = await database.run((prisma) =>
      prisma.auditEntry.groupBy({ by: ["proxyClass"], where: { outcome: "succeeded" } }),
    );
    return groups.flatMap(({ proxyClass }) => proxyClass ?? []);
  },
});
