import { changedFields } from "@taildeck/reconcile/class";
import type { Logger } from "pino";
import { parse } from "yaml";
import { type Page, type PageInput, paginateRows } from "../common/paging.ts";
import type { Backlog } from "./backlog.ts";
import type { Database, Transaction } from "./database.ts";
import type { Revision } from "./generated/client.ts";
import { Lock } from "./sql/driver.ts";

/** One version of a ProxyClass and its author, as a request or the watch reports it. */
export interface RevisionInput
  extends Pick<
    Revision,
    "proxyClass" | "uid" | "resourceVersion" | "generation" | "author" | "source" | "yaml"
  > {
  /** This is set only by the request that created the class. For the watch, the earlier revisions decide. */
  created?: boolean;
  deleted?: boolean;
  restoredFrom?: number;
}

/** Secret values are not in the YAML, but changing one moves the generation. */
function hasSameContent(revision: Revision, { yaml, generation }: RevisionInput): boolean {
  return revision.yaml === yaml && revision.generation === generation;
}

function actionOf({ created, deleted, restoredFrom }: RevisionInput, isNew = created): Revision["action"] {
  if (deleted) return "delete";
  if (restoredFrom !== undefined) return "rollback";
  return isNew ? "create" : "update";
}

/** The watch cannot tell who used the console, so the request that made the change corrects the author. */
async function correctAuthor(tx: Transaction, revision: Revision, input: RevisionInput): Promise<void> {
  const { proxyClass, number } = revision;
  const { author, source, restoredFrom } = input;
  const action = actionOf(input, revision.action === "create");
  await tx.revision.update({
    where: { proxyClass_number: { proxyClass, number } },
    data: { author, source, action, restoredFrom },
  });
  await tx.auditEntry.updateMany({
    where: { proxyClass, revision: number },
    data: { actor: author, source, action },
  });
}

async function append(tx: Transaction, input: RevisionInput, previous: Revision | null, at: Date) {
  const { created: _, deleted, ...fields } = input;
  const { proxyClass, author, source, yaml } = input;
  const { _max } = await tx.revision.aggregate({ where: { proxyClass }, _max: { number: true } });
  const number = (_max.number ?? 0) + 1;
  const change = {
    at,
    action: actionOf(input, !previous),
    changedFields: deleted ? [] : changedFields(parse(previous?.yaml ?? "{}"), parse(yaml)),
  };
  await tx.revision.create({ data: { ...fields, ...change, number } });
  await tx.auditEntry.create({
    data: { ...change, proxyClass, revision: number, actor: author, source, outcome: "succeeded" },
  });
  return number;
}

async function recordOnce(tx: Transaction, input: RevisionInput, at: Date): Promise<number | undefined> {
  const { proxyClass, uid, resourceVersion, deleted, source, author } = input;
  const latest = await tx.revision.findFirst({ where: { proxyClass, uid }, orderBy: { number: "desc" } });
  const isLate =
    latest?.action === "delete" || (!deleted && latest && latest.resourceVersion >= resourceVersion);
  if (!isLate) {
    // A save from the console is never a repeat: it is reported only if it changed something, if only a hidden value.
    const isRepeat = latest && !deleted && source === "cluster" && hasSameContent(latest, input);
    return isRepeat ? latest.number : append(tx, input, latest, at);
  }
  if (source === "cluster") return undefined;

  const seen = deleted
    ? latest
    : await tx.revision.findFirst({
        where: { proxyClass, uid, resourceVersion: { gte: resourceVersion }, action: { not: "delete" } },
        orderBy: { number: "asc" },
      });
  if (seen?.source === "cluster" && (deleted || hasSameContent(seen, input))) {
    await correctAuthor(tx, seen, input);
    return seen.number;
  }
  // A later state is already recorded and this one was missed: it gets no revision, but who did it is kept.
  const action = actionOf(input);
  await tx.auditEntry.create({
    data: { at, proxyClass, actor: author, source, action, outcome: "succeeded" },
  });
  return undefined;
}

/** The history of each ProxyClass. A change is reported by its request and by each replica's watch, and kept once. */
export const revisionLog = (database: Database, backlog: Backlog, log: Logger) => ({
  /** Resolves to the revision's number, if that is known by now. Never rejects. */
  record(input: RevisionInput): Promise<number | undefined> {
    const at = new Date();
    const { author, proxyClass, source } = input;
    if (source === "console") {
      const action = actionOf(input);
      log.info({ actor: author, action, outcome: "succeeded", proxyClass }, "audit");
    }
    return backlog.add(async (tx) => {
      await database.lock(tx, Lock.revisions);
      return recordOnce(tx, input, at);
    });
  },

  list(proxyClass: string, page: PageInput): Promise<Page<Omit<Revision, "yaml">>> {
    return paginateRows(
      page,
      ({ number }) => number,
      ({ below, ...range }) =>
        database.run(async (prisma) => ({
          rows: await prisma.revision.findMany({
            where: { proxyClass, number: { lt: below } },
            orderBy: { number: "desc" },
            omit: { yaml: true },
            ...range,
          }),
          total: await prisma.revision.count({ where: { proxyClass } }),
        })),
    );
  },

  async find(proxyClass: string, number: number) {
    const [revision, previous] = await database.run((prisma) =>
      prisma.revision.findMany({
        where: { proxyClass, number: { lte: number } },
        orderBy: { number: "desc" },
        take: 2,
      }),
    );
    return revision?.number === number ? { revision, previous } : undefined;
  },

  /** The last deletion of each class that has ever been deleted. */
  deletions(): Promise<Pick<Revision, "proxyClass" | "number" | "at">[]> {
    return database.run((prisma) =>
      prisma.revision.findMany({
        where: { action: "delete" },
        orderBy: { number: "desc" },
        distinct: "proxyClass",
        select: { proxyClass: true, number: true, at: true },
      }),
    );
  },

  /** The newest revision of each class that, as far as this history knows, still exists. */
  async latestOfExisting(): Promise<Revision[]> {
    const newest = await database.run(
      (prisma) => prisma.$queryRaw<Revision[]>`
        SELECT * FROM "Revision"
        WHERE ("proxyClass", number) IN (SELECT "proxyClass", max(number) FROM "Revision" GROUP BY "proxyClass")`,
    );
    return newest.filter(({ action }) => action !== "delete");
  },
});
