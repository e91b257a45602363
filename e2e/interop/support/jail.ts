import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import {
  type Account,
  type ControlPlane,
  isolated,
  Program,
  type ProgramSpec,
  repositoryRoot,
  type Workspace,
} from "@taildeck/sandbox";
import { assertIsolated, type Network } from "./network.ts";

const entryScript = join(import.meta.dirname, "enter-jail.sh");
/** What stands in for an image: the host's programs, and ours. */
const image = ["/bin", "/sbin", "/lib", "/lib64", "/usr", "/etc/alternatives", "/dev", repositoryRoot];
const serviceAccountDirectory = "/var/run/secrets/kubernetes.io/serviceaccount";
const commonEnv = { HOME: "/root", TS_NO_LOGS_NO_SUPPORT: "true" };

export interface JailOptions {
  /** Without one, it uses the sandbox's own. */
  network?: Network;
  /** Further directories to show, read-only and at the same path. */
  shares?: string[];
}

/** A root directory in which programs run as in a container. Its mounts exist only for them. */
export class Jail {
  readonly #workspace: Workspace;
  readonly #options: JailOptions;
  readonly #root: string;

  constructor(workspace: Workspace, options: JailOptions) {
    assertIsolated();
    this.#workspace = workspace;
    this.#options = options;
    this.#root = mkdtempSync(workspace.path("jail-"));
    for (const directory of ["/tmp", "/run", commonEnv.HOME]) mkdirSync(this.outerPath(directory));
    this.write("/etc/passwd", `root:x:0:0::${commonEnv.HOME}:/bin/sh\n`);
    this.write("/etc/hosts", "127.0.0.1 localhost\n");
    this.write("/etc/resolv.conf", "nameserver 127.0.0.1\n");
  }

  /** Where we find what the jail's programs know as `path`. */
  outerPath(path: string): string {
    return join(this.#root, path);
  }

  write(path: string, content: string): void {
    mkdirSync(dirname(this.outerPath(path)), { recursive: true });
    writeFileSync(this.outerPath(path), content);
  }

  /** Adds the files that a kubelet gives a Pod of this ServiceAccount. */
  async joinCluster(controlPlane: ControlPlane, account: Account): Promise<void> {
    this.write(`${serviceAccountDirectory}/namespace`, account.namespace);
    this.write(`${serviceAccountDirectory}/ca.crt`, readFileSync(controlPlane.caFile, "utf8"));
    this.write(`${serviceAccountDirectory}/token`, await controlPlane.serviceAccountToken(account));
  }

  start({ command, args, env, ...spec }: ProgramSpec): Promise<Program> {
    return Program.start(this.#workspace, {
      ...spec,
      command: "nsenter",
      args: this.#entry([command, ...args]),
      env: { ...commonEnv, ...env },
    });
  }

  /** Returns what the command prints, and rejects if it fails. */
  async run(command: string[], input = ""): Promise<string> {
    const options = { env: isolated(commonEnv), maxBuffer: Number.POSITIVE_INFINITY };
    const run = promisify(execFile)("nsenter", this.#entry(command), options);
    run.child.stdin?.on("error", () => {}).end(input);
    return (await run).stdout;
  }

  /** The arguments for nsenter. */
  #entry(command: string[]): string[] {
    const { network, shares = [] } = this.#options;
    const enter = ["unshare", "--mount", "--pid", entryScript, this.#root, ...shares, ...image, "--"];
    return [`--net=${network?.path ?? "/proc/self/ns/net"}`, ...enter, ...command];
  }
}
