CREATE TYPE "Source" AS ENUM ('console', 'cluster');

CREATE TYPE "RevisionAction" AS ENUM ('create', 'update', 'rollback', 'delete');

CREATE TABLE "Revision" (
    "proxyClass" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "uid" TEXT NOT NULL,
    "resourceVersion" BIGINT NOT NULL,
    "generation" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "author" TEXT NOT NULL,
    "source" "Source" NOT NULL,
    "action" "RevisionAction" NOT NULL,
    "restoredFrom" INTEGER,
    "changedFields" TEXT[],
    "yaml" TEXT NOT NULL,

    CONSTRAINT "Revision_pkey" PRIMARY KEY ("proxyClass","number")
);

CREATE TABLE "AuditEntry" (
    "id" SERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actor" TEXT NOT NULL,
    "source" "Source" NOT NULL,
    "action" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "proxyClass" TEXT,
    "revision" INTEGER,
    "changedFields" TEXT[],

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "identity" JSONB NOT NULL,
    "method" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "HealthTransition" (
    "id" BIGSERIAL NOT NULL,
    "subject" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "status" TEXT,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "reason" TEXT NOT NULL,
    "message" TEXT NOT NULL,

    CONSTRAINT "HealthTransition_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "WatchPeriod" (
    "id" SERIAL NOT NULL,
    "from" TIMESTAMPTZ(3) NOT NULL,
    "to" TIMESTAMPTZ(3) NOT NULL,
    "released" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "WatchPeriod_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "AuditEntry_proxyClass_id_idx" ON "AuditEntry"("proxyClass", "id");

CREATE INDEX "AuditEntry_actor_id_idx" ON "AuditEntry"("actor", "id");

CREATE INDEX "AuditEntry_at_idx" ON "AuditEntry"("at");

CREATE INDEX "HealthTransition_subject_id_idx" ON "HealthTransition"("subject", "id");
