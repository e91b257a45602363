import { secretMark } from "@taildeck/sandbox";
import { expect } from "vitest";
import { shell } from "../../support/command-line.ts";
import { shownIn } from "../../support/manual.ts";
import { cluster } from "./fixture.ts";

export const fromManual = (command: string) => shownIn("cli.md", command);

/** Runs a command, and checks that it stores nothing and shows no secret. */
export async function run(command: string, { user = "root", input = "" } = {}) {
  const mark = cluster.mark();
  const outcome = await shell(cluster, command, { user, input });
  const writes = cluster.controlPlane.audit.read().slice(mark.kube);
  expect(writes.filter((write) => write.user === user && !write.dryRun)).toEqual([]);
  expect(outcome.stdout + outcome.stderr).not.toContain(secretMark);
  return outcome;
}
