import { randomBytes, randomUUID } from "node:crypto";
import { eventually } from "../../support/eventually.ts";
import type { Tally } from "../images/load.ts";

/** The port of e2e/nodes/images/echo.ts. */
export const echoPort = 8080;

/** Many packets' worth, so that a path with a wrong MTU fails. */
export const payloadBytes = 256 * 1024;

/**
 * curl's exit codes for a path that leads nowhere: no such name, refused, an HTTP error such as a proxy's 502,
 * timed out, no TLS handshake, empty reply, and a reset of the connection or of its HTTP/2 stream. An untrusted certificate is none of them.
 */
const unreachable = new Set([6, 7, 22, 28, 35, 52, 55, 56, 92]);

/** A Pod or a tailnet host that requests are sent from. */
export interface Client {
  /** Returns what the command prints, and rejects with its exit code if it fails. */
  run(command: string[], input?: string): Promise<string>;
  /** The folder in which it has the scripts of e2e/nodes/images. */
  scripts: string;
}

export interface Echo {
  /** The Pod or host that answered. */
  server: string;
  /** The address that it saw the request come from. */
  client: string;
}

/** Posts random bytes to an echo server. Undefined if none answers; throws if other bytes come back. */
export async function request(from: Client, url: string): Promise<Echo | undefined> {
  const payload = randomBytes(payloadBytes / 2).toString("hex");
  const options = ["--silent", "--show-error", "--fail", "--connect-timeout", "3", "--max-time", "20"];
  const trailer = ["--write-out", "\n%header{server}\n%header{client}"];
  try {
    const output = await from.run(["curl", ...options, "--data-binary", "@-", ...trailer, url], payload);
    const [body, server = "", client = ""] = output.split("\n");
    if (body !== payload) throw new Error(`${url} did not return the bytes that it was sent`);
    return { server, client };
  } catch (error) {
    if (unreachable.has((error as { code: number }).code)) return undefined;
    throw error;
  }
}

/** Starts a steady load of new connections. The returned function ends it, and says how many failed. */
export async function startLoad(from: Client, url: string): Promise<() => Promise<Tally>> {
  const file = `/tmp/${randomUUID()}`;
  const load = from.run(["node", `${from.scripts}/load.ts`, url, file]);
  await Promise.race([load, eventually(() => from.run(["test", "-e", file]))]);
  return async () => {
    await from.run(["rm", file]);
    return JSON.parse(await load);
  };
}
