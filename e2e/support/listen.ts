import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { loopback } from "@taildeck/sandbox";

/** Has the server listen on a free port of loopback, and returns that port. */
export async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, loopback), "listening");
  return (server.address() as AddressInfo).port;
}
