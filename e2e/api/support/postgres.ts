import { execFile } from "node:child_process";
import { chmodSync, chownSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort, loopback } from "@taildeck/sandbox/host/ports";
import { Program } from "@taildeck/sandbox/host/program";
import { Workspace } from "@taildeck/sandbox/host/workspace";
import pg from "pg";
import { afterAll } from "vitest";

const nobody = 65534;
const isRoot = process.getuid?.() === 0;

export const databasePassword = "database-SANDBOXSECRET";

/** PostgreSQL refuses to run as root. */
function unprivileged(command: string, ...args: string[]): { command: string; args: string[] } {
  if (!isRoot) return { command, args };
  return {
    command: "setpriv",
    args: [`--reuid=${nobody}`, `--regid=${nobody}`, "--clear-groups", command, ...args],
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
    if (isRoot) {
      chmodSync(this.#workspace.directory, 0o711);
      for (const path of [this.#directory, passwordFile]) chownSync(path, nobody, nobody);
    }
    const options = [
      "--no-sync",
      "--locale=C",
      "--encoding=UTF8",
      "--auth=scram-sha-256",
      "--username=taildeck",
    ];
    const { command, args } = unprivileged("initdb", ...options, `--pwfile=${passwordFile}`, this.#directory);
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
      ...unprivileged("postgres", "-D", this.#directory, ...settings.map((setting) => `--${setting}`)),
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

/** Await it at the top of a test file. */
export async function usePostgres(): Promise<Postgres> {
  const postgres = new Postgres();
  afterAll(() => postgres.remove());
  await postgres.create();
  return postgres;
}
