import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort, loopback, Program, Workspace } from "@taildeck/sandbox";
import pg from "pg";
import { fileScope } from "../../support/scope.ts";

const nobody = 65534;
const isRoot = process.getuid?.() === 0;

/** Random, because under root the server can reach any file, and every local user can connect to it. */
export const databasePassword = `${randomUUID()}-SANDBOXSECRET`;

/**
 * PostgreSQL refuses to run as root, so root runs it as nobody. It keeps root's right to pass file permissions,
 * since its programs and data may lie under a private folder such as /root.
 */
function asNonRoot(command: string, ...args: string[]): { command: string; args: string[] } {
  if (!isRoot) return { command, args };
  const user = [`--reuid=${nobody}`, `--regid=${nobody}`, "--clear-groups"];
  const capability = ["--inh-caps=+dac_override", "--ambient-caps=+dac_override"];
  // Without this bit access(2) ignores the capability, and initdb does not find its own program.
  return {
    command: "setpriv",
    args: [...user, ...capability, "--securebits=+no_setuid_fixup", command, ...args],
  };
}

export async function query(url: string, sql: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query(sql)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

/** A real PostgreSQL on loopback, which keeps its port and data over a stop and start. */
class Postgres {
  readonly #workspace = new Workspace();
  readonly #directory = this.#workspace.path("postgres");
  #port = 0;
  #program: Program | undefined;
  #databases = 0;

  async create(): Promise<void> {
    const passwordFile = this.#workspace.write("password", databasePassword);
    mkdirSync(this.#directory);
    if (isRoot) chownSync(this.#directory, nobody, nobody);
    const options = [
      "--no-sync",
      "--locale=C",
      "--encoding=UTF8",
      "--auth=scram-sha-256",
      "--username=taildeck",
    ];
    const { command, args } = asNonRoot("initdb", ...options, `--pwfile=${passwordFile}`, this.#directory);
    await promisify(execFile)(command, args, { cwd: this.#directory });
    this.#port = await freePort();
    await this.start();
  }

  async start(): Promise<void> {
    const settings = [
      `port=${this.#port}`,
      `listen_addresses=${loopback}`,
      "unix_socket_directories=",
      "fsync=off",
    ];
    this.#program = await Program.start(this.#workspace, {
      name: "postgres",
      ...asNonRoot("postgres", "-D", this.#directory, ...settings.map((setting) => `--${setting}`)),
      isReady: () => query(this.urlOf("postgres"), "SELECT 1").then(Boolean),
    });
  }

  /** Cuts every connection. On SIGTERM, PostgreSQL would wait for its clients to leave. */
  async stop(): Promise<void> {
    if (!this.#program?.isRunning) return;
    process.kill(
      Number.parseInt(readFileSync(join(this.#directory, "postmaster.pid"), "utf8"), 10),
      "SIGINT",
    );
    await this.#program.exited;
  }

  urlOf(database: string): string {
    return `postgresql://taildeck:${databasePassword}@${loopback}:${this.#port}/${database}`;
  }

  /** Returns the URL of a new, empty database. */
  async addDatabase(): Promise<string> {
    const name = `taildeck_${++this.#databases}`;
    await query(this.urlOf("postgres"), `CREATE DATABASE ${name}`);
    return this.urlOf(name);
  }

  async remove(): Promise<void> {
    await this.stop();
    this.#workspace.remove();
  }
}

/** Await it at the top of a test file or a suite's fixture. */
export async function usePostgres(scope = fileScope): Promise<Postgres> {
  const postgres = new Postgres();
  scope.onEnd(() => postgres.remove());
  await postgres.create();
  return postgres;
}
