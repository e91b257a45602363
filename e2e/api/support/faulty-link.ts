import { connect, createServer, type Socket } from "node:net";
import { loopback } from "@taildeck/sandbox";
import { listenOnLoopback } from "../../support/listen.ts";

/** A TCP proxy to a server on loopback. It can cut off its own clients while the server serves everyone else. */
export class FaultyLink {
  /** The server's address, with the link's port. */
  url = "";
  readonly #target: URL;
  readonly #server = createServer((client) => this.#accept(client));
  readonly #connections = new Map<Socket, Socket | undefined>();
  #state: "open" | "hanging" | "refusing" = "open";

  static async start(url: string): Promise<FaultyLink> {
    const link = new FaultyLink(new URL(url));
    const port = await listenOnLoopback(link.#server);
    link.url = url.replace(`:${link.#target.port}`, `:${port}`);
    return link;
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
