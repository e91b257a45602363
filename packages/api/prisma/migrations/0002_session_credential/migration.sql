ALTER TABLE "Session" ADD COLUMN "username" TEXT;

ALTER TABLE "Session" ADD COLUMN "startedAt" TIMESTAMPTZ(3);

ALTER TABLE "Session" ADD COLUMN "credential" TEXT;

ALTER TABLE "Session" ADD COLUMN "lockedUntil" TIMESTAMPTZ(3);

CREATE INDEX "Session_username_idx" ON "Session"("username");
