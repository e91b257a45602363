import { randomUUID } from "node:crypto";
import { openStore } from "@taildeck/api/internal/store/store";
import { Workspace } from "@taildeck/sandbox";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { currentSuite } from "../../support/scope.ts";
import { usePostgres } from "../support/postgres.ts";

const suite = currentSuite();
export const postgres = await usePostgres(suite);
export const workspace = new Workspace();
suite.onEnd(async () => workspace.remove());

export const log = pino({ level: "silent" });

/** Opens a store for the length of one test. */
export async function open(location) {
  const store = await openStore(location, log);
  onTestFinished(() => store.close());
  return store;
}

/** For each kind of database, a function that returns the location of a new, empty one. */
export const databases = [
  ["SQLite", async () => ({ directory: workspace.path(randomUUID()) })],
  ["PostgreSQL", async () => ({ url: await postgres.addDatabase() })],
] as const;
