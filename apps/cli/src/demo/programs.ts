import { execFile } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { repositoryRoot } from "@taildeck/sandbox";
import { parse } from "yaml";

/** What the sandbox runs, and the conda-forge package that has it. */
const packageOf = {
  etcd: "etcd",
  "kube-apiserver": "kubernetes-server",
  "kube-controller-manager": "kubernetes-server",
  kubectl: "kubernetes-client",
  helm: "kubernetes-helm",
};
const condaClients = ["micromamba", "mamba", "conda"];

export function findOnPath(program: string): string | undefined {
  return process.env.PATH?.split(delimiter)
    .map((directory) => join(directory, program))
    .find(existsSync);
}

function pinnedPackages(): string[] {
  const environment: { dependencies: string[] } = parse(
    readFileSync(join(repositoryRoot, "environment.yml"), "utf8"),
  );
  const names = Object.values(packageOf);
  return environment.dependencies.filter((pin) => names.some((name) => pin.startsWith(`${name}=`)));
}

/** Installs into a temporary folder and then renames it, so that an interrupted install is never used. */
async function install(client: string, pins: string[], prefix: string, signal: AbortSignal): Promise<void> {
  const draft = mkdtempSync(`${prefix}.partial-`);
  const made = join(draft, "env");
  const args = ["create", "--yes", "--quiet", "--override-channels", "--channel=conda-forge"];
  try {
    await promisify(execFile)(client, [...args, `--prefix=${made}`, ...pins], { signal });
    // Another demo may have finished first.
    if (!existsSync(prefix)) renameSync(made, prefix);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** If PATH lacks one of the sandbox's programs, puts the pinned set first on it, from the user's cache. */
export async function installMissingPrograms(
  announce: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const missing = Object.keys(packageOf).filter((program) => !findOnPath(program));
  if (missing.length === 0) return;
  const pins = pinnedPackages();
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "taildeck");
  const prefix = join(cache, `tools-${hash("sha256", pins.join()).slice(0, 8)}`);
  if (!existsSync(prefix)) {
    const client = condaClients.find(findOnPath);
    if (!client) {
      throw new Error(
        `the demo needs ${missing.join(", ")}. Put them on PATH, or install micromamba (https://mamba.readthedocs.io) and it will fetch them.`,
      );
    }
    announce(`Installing etcd, Kubernetes and Helm into ${prefix} with ${client}`);
    mkdirSync(cache, { recursive: true });
    await install(client, pins, prefix, signal);
  }
  process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
}
