import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { isolated } from "@taildeck/sandbox";
import { taildeckScript } from "./bundle.ts";
import type { Cluster } from "./cluster.ts";

export interface Outcome {
  code: number;
  stdout: string;
  stderr: string;
}

/** Runs a script as someone would who has `taildeck` and this user's kubeconfig, in the sandbox's folder. */
export async function shell(
  { controlPlane, installation }: Cluster,
  script: string,
  { user = "sandbox", input = "" } = {},
): Promise<Outcome> {
  const { directory } = installation.sandbox.workspace;
  const child = spawn("sh", ["-c", `taildeck() { "$NODE" "$TAILDECK" "$@"; }\n${script}`], {
    cwd: directory,
    env: isolated({
      HOME: directory,
      KUBECONFIG: controlPlane.writeKubeconfig(`shell-${user}`, controlPlane.tokenOf(user)),
      NODE: process.execPath,
      TAILDECK: taildeckScript(),
    }),
  });
  child.stdin.on("error", () => {}).end(input);
  const [[code], stdout, stderr] = await Promise.all([
    once(child, "exit"),
    text(child.stdout),
    text(child.stderr),
  ]);
  return { code, stdout, stderr };
}
