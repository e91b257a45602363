import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { attempt, pick } from "es-toolkit";
import type { ClusterEntry, ExecEntry } from "./files.ts";

export interface ExecCredential {
  token?: string;
  /** The certificate and the key are in PEM. */
  clientCertificateData?: string;
  clientKeyData?: string;
  expirationTimestamp?: string;
}

/** What a plugin with `provideClusterInfo` is told of the cluster. */
async function clusterInfoOf(cluster: ClusterEntry) {
  const caFile = cluster["certificate-authority"];
  return {
    ...pick(cluster, [
      "server",
      "tls-server-name",
      "insecure-skip-tls-verify",
      "proxy-url",
      "disable-compression",
    ]),
    "certificate-authority-data": caFile
      ? await readFile(caFile, "base64")
      : cluster["certificate-authority-data"],
    config:
      cluster.extensions.find(({ name }) => name === "client.authentication.k8s.io/exec")?.extension ?? null,
  };
}

/** Runs a credential plugin as kubectl does. Its prompts and complaints go to the terminal. */
export async function runExecPlugin(exec: ExecEntry, cluster: ClusterEntry): Promise<ExecCredential> {
  const { apiVersion, command = "", args, installHint = "", provideClusterInfo, interactiveMode } = exec;
  const failure = (what: string) => new Error(`the credential plugin "${command}" ${what}`.trim());
  const interactive = interactiveMode !== "Never" && process.stdin.isTTY === true;
  if (interactiveMode === "Always" && !interactive) throw failure("needs a terminal, and there is none");
  const spec = { cluster: provideClusterInfo ? await clusterInfoOf(cluster) : undefined, interactive };
  const plugin = spawn(command, args, {
    env: {
      ...process.env,
      ...Object.fromEntries(exec.env.map(({ name, value = "" }) => [name, value])),
      KUBERNETES_EXEC_INFO: JSON.stringify({ kind: "ExecCredential", apiVersion, spec }),
    },
    stdio: [interactive ? "inherit" : "ignore", "pipe", "inherit"],
  });
  const [[exitCode], output] = await Promise.all([once(plugin, "close"), text(plugin.stdout)]).catch(
    (error) => {
      throw failure(`cannot be started (${error.code}). ${installHint}`);
    },
  );
  if (exitCode !== 0) throw failure(`failed with exit code ${exitCode}`);
  // JSON.parse quotes its input in errors, and this may be a token.
  const [, status] = attempt((): ExecCredential | undefined => JSON.parse(output).status);
  if (!status?.token && !status?.clientCertificateData) throw failure("printed no ExecCredential");
  return status;
}
