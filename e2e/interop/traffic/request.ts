import { randomBytes } from "node:crypto";
import type { Jail } from "@taildeck/sandbox/real/jail";

/** Many packets' worth, so that a path with a wrong MTU fails. */
export const payloadBytes = 256 * 1024;

/** curl's exit codes for a path that leads nowhere: no such name, refused, timed out, empty reply, reset. */
const unreachable = new Set([6, 7, 28, 52, 56]);

export interface Echo {
  /** The Pod or host that answered. */
  server: string;
  /** The address that it saw the request come from. */
  client: string;
}

/** Posts random bytes to an echo server. Undefined if none answers; throws if other bytes come back. */
export async function request(from: Jail, url: string): Promise<Echo | undefined> {
  const payload = randomBytes(payloadBytes / 2).toString("hex");
  const file = `/tmp/${payload.slice(0, 16)}`;
  from.write(file, payload);
  const options = ["--silent", "--show-error", "--connect-timeout", "3", "--max-time", "20"];
  const trailer = ["--write-out", "\n%header{server}\n%header{client}"];
  try {
    const output = await from.run(["curl", ...options, "--data-binary", `@${file}`, ...trailer, url]);
    const [body, server = "", client = ""] = output.split("\n");
    if (body !== payload) throw new Error(`${url} did not return the bytes that it was sent`);
    return { server, client };
  } catch (error) {
    if (unreachable.has((error as { code: number }).code)) return undefined;
    throw error;
  }
}
