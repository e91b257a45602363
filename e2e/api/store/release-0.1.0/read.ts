/** Every row of history as JSON, read in the same way by release 0.1.0 and by this one. */
export function readHistory({ database }): Promise<string> {
  return database.run(async (prisma) => {
    const byId = { orderBy: { id: "asc" } };
    const history = {
      revisions: await prisma.revision.findMany({ orderBy: [{ proxyClass: "asc" }, { number: "asc" }] }),
      auditEntries: await prisma.auditEntry.findMany(byId),
      sessions: await prisma.session.findMany({
        select: { id: true, identity: true, method: true, expiresAt: true },
      }),
      transitions: await prisma.healthTransition.findMany(byId),
      watchPeriods: await prisma.watchPeriod.findMany(byId),
    };
    return JSON.stringify(history, (key, value) =>
      key === "id" || typeof value === "bigint" ? `${value}` : value,
    );
  });
}
