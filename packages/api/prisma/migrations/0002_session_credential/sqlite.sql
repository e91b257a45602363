ALTER TABLE "Session" ADD COLUMN "username" TEXT;

ALTER TABLE "Session" ADD COLUMN "startedAt" DATETIME;

ALTER TABLE "Session" ADD COLUMN "credential" TEXT;

ALTER TABLE "Session" ADD COLUMN "lockedUntil" DATETIME;

CREATE INDEX "Session_username_idx" ON "Session"("username");
