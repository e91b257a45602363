import { once } from "node:events";
import { createServer } from "node:net";
import { messageOf } from "@taildeck/kube";
import { randomInt, retry } from "es-toolkit";

export const loopback = "127.0.0.1";

/** The port is below the ephemeral range, so that no outgoing connection takes the port while its program restarts. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(20_000, 30_000);
    const server = createServer().listen(port, loopback);
    try {
      await once(server, "listening");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") continue;
      throw error;
    }
    await once(server.close(), "close");
    return port;
  }
}

/** A free port can be taken before the program binds it, and only the program's output says so. */
export function retryingTakenPorts<T>(start: () => Promise<T>): Promise<T> {
  return retry(start, {
    retries: 4,
    shouldRetry: (error) => /address already in use/.test(messageOf(error)),
  });
}
