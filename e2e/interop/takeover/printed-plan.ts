import { expect } from "vitest";
import type { Cluster } from "../../support/cluster.ts";
import { shell } from "../../support/command-line.ts";
import { shownIn } from "../../support/manual.ts";
import { taildeckImage } from "./operator-runner.ts";

/** Runs `taildeck takeover`. `follow` then runs each code block of one section, as printed, and nothing else. */
export async function printedPlan(cluster: Cluster) {
  const command = shownIn("takeover.md", `taildeck takeover --image ${taildeckImage}`);
  const { code, stdout: text, stderr } = await shell(cluster, command);
  expect(stderr).toBe("");

  async function follow(heading: string): Promise<void> {
    const section = text.split(/^## /m).find((part) => part.startsWith(`${heading}\n`)) ?? "";
    const scripts = [...section.matchAll(/^```sh\n(.*?)\n```$/gms)].map(([, script]) => script);
    expect(scripts).not.toEqual([]);
    for (const script of scripts) {
      const outcome = await shell(cluster, script);
      expect(outcome.code, `${script}\n${outcome.stdout}${outcome.stderr}`).toBe(0);
    }
  }
  return { code, text, follow };
}
