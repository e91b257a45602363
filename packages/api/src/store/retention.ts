import type { Database } from "./database.ts";

export interface Retention {
  healthDays: number;
  auditDays: number;
  revisionsPerClass: number;
}

const daysBefore = (now: Date, days: number): Date => new Date(now.getTime() - days * 86_400_000);

/** Deletes what is past its retention. Any replica may run it at any time. */
export async function prune(database: Database, retention: Retention, now: Date): Promise<void> {
  const healthCutoff = daysBefore(now, retention.healthDays);
  await database.run(async (prisma) => {
    await prisma.session.deleteMany({ where: { expiresAt: { lt: now } } });
    await prisma.auditEntry.deleteMany({ where: { at: { lt: daysBefore(now, retention.auditDays) } } });
    await prisma.watchPeriod.deleteMany({ where: { to: { lt: healthCutoff } } });
    // The transition in force at the cutoff stays, however old: it says what the health has been since.
    await prisma.$executeRaw`
      DELETE FROM "HealthTransition" WHERE id IN (
        SELECT expired.id
        FROM (SELECT subject, max(id) AS id FROM "HealthTransition" WHERE at < ${healthCutoff} GROUP BY subject) kept
        JOIN "HealthTransition" expired ON expired.subject = kept.subject AND expired.id <= kept.id
        WHERE expired.id < kept.id OR expired.status IS NULL)`;
    await prisma.$executeRaw`
      DELETE FROM "Revision"
      WHERE number + ${retention.revisionsPerClass} <= (
        SELECT max(number) FROM "Revision" newest WHERE newest."proxyClass" = "Revision"."proxyClass")`;
  });
  await database.reclaim();
}
