import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { messageOf } from "@taildeck/kube/errors";
import type { ConsoleEnv } from "./environment.ts";

/**
 * Tries the address first, because Next takes port 0 for 3000, takes no host for IPv4 alone, and answers a taken port
 * with a stack trace. Without a host, Node listens on both families, or on IPv4 where the kernel has no IPv6.
 */
export async function listenAddressOf({ HOSTNAME, PORT }: ConsoleEnv): Promise<ConsoleEnv> {
  const probe = createServer().listen(Number(PORT), HOSTNAME);
  await once(probe, "listening").catch((error) => {
    throw new Error(`${messageOf(error)}. Choose another --port or --host.`);
  });
  const { address, port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return { HOSTNAME: HOSTNAME ?? address, PORT: String(port) };
}
