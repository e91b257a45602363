import { secretMark } from "@taildeck/sandbox/tailnet/identifiers";
import { expect } from "vitest";
import { shell, shownIn } from "../../support/command-line.ts";
import { cluster } from "./scene.ts";

export const shown = (command: string) => shownIn("cli.md", command);

/** Also checks that the command stores nothing and shows no secret. */
export async function run(command: string, { user = "root", input = "" } = {}) {
  const mark = cluster.mark();
  const outcome = await shell(cluster, command, { user, input });
  const writes = cluster.controlPlane.audit.read().slice(mark.kube);
  expect(writes.filter((write) => write.user === user && !write.dryRun)).toEqual([]);
  expect(outcome.stdout + outcome.stderr).not.toContain(secretMark);
  return outcome;
}
