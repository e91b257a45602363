CREATE TABLE "Revision" (
    "proxyClass" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "uid" TEXT NOT NULL,
    "resourceVersion" BIGINT NOT NULL,
    "generation" INTEGER NOT NULL,
    "at" DATETIME NOT NULL,
    "author" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "restoredFrom" INTEGER,
    "changedFields" JSONB NOT NULL DEFAULT '[]',
    "yaml" TEXT NOT NULL,

    PRIMARY KEY ("proxyClass", "number")
);

CREATE TABLE "AuditEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" DATETIME NOT NULL,
    "actor" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "proxyClass" TEXT,
    "revision" INTEGER,
    "changedFields" JSONB NOT NULL DEFAULT '[]'
);

CREATE TABLE "Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "identity" JSONB NOT NULL,
    "method" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL
);

CREATE TABLE "HealthTransition" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "subject" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    "status" TEXT,
    "since" DATETIME NOT NULL,
    "reason" TEXT NOT NULL,
    "message" TEXT NOT NULL
);

CREATE TABLE "WatchPeriod" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "from" DATETIME NOT NULL,
    "to" DATETIME NOT NULL,
    "released" BOOLEAN NOT NULL DEFAULT false
);

CREATE INDEX "AuditEntry_proxyClass_id_idx" ON "AuditEntry"("proxyClass", "id");

CREATE INDEX "AuditEntry_actor_id_idx" ON "AuditEntry"("actor", "id");

CREATE INDEX "AuditEntry_at_idx" ON "AuditEntry"("at");

CREATE INDEX "HealthTransition_subject_id_idx" ON "HealthTransition"("subject", "id");
