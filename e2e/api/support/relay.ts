import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { loopback } from "@taildeck/sandbox/host/ports";

/** The network between one client and a server on loopback, which can fail while the server serves everyone else. */
export class Relay {
  /** The server's address, with the relay's port. */
  url = "";
  readonly #target: URL;
  readonly #server = createServer((client) => this.#accept(client));
  readonly #connections = new Map<Socket, Socket | undefined>();
  #state: "open" | "hanging" | "refusing" = "open";

  static async start(url: string): Promise<Relay> {
    const relay = new Relay(new URL(url));
    await once(relay.#server.listen(0, loopback), "listening");
    const { port } = relay.#server.address() as AddressInfo;
    relay.url = url.replace(`:${relay.#target.port}`, `:${port}`);
    return relay;
  }

  private constructor(target: URL) {
    this.#target = target;
  }

  /** Nothing passes and nothing closes. The connections open until `restore` stay silent for good. */
  hang(): void {
    this.#state = "hanging";
    for (const [client, server] of this.#connections) {
      server?.unpipe(client);
      client.unpipe(server).resume();
      server?.destroy();
    }
  }

  /** Resets every connection, old and new. */
  refuse(): void {
    this.#state = "refusing";
    for (const client of this.#connections.keys()) client.resetAndDestroy();
  }

  /** New connections work again. */
  restore(): void {
    this.#state = "open";
  }

  close(): void {
    this.refuse();
    this.#server.close();
  }

  #accept(client: Socket): void {
    const server = this.#state === "open" ? connect(Number(this.#target.port), loopback) : undefined;
    this.#connections.set(client, server);
    client.on("error", () => {});
    client.on("close", () => {
      this.#connections.delete(client);
      server?.destroy();
    });
    if (server) client.pipe(server.on("error", () => client.destroy())).pipe(client);
    else if (this.#state === "refusing") client.resetAndDestroy();
    else client.resume();
  }
}
