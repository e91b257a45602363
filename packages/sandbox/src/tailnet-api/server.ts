import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "@taildeck/kube";
import { loopback } from "../host/ports.ts";
import { ApiError } from "../tailnet/api-error.ts";
import { Tailnet } from "../tailnet/tailnet.ts";
import type { Fault, LoggedRequest } from "../tailnet/traffic.ts";
import { type RoutedRequest, routeRequest } from "./routing.ts";

interface Reply {
  status: number;
  body?: string | object;
  retryAfterSeconds?: number;
}

/** Tailscale's control API, simulated. As on the real one, a request's credential selects its tailnet. */
export class TailnetServer {
  readonly #tailnets = new Map<string, Tailnet>();
  readonly #http = createServer((request, response) => {
    this.#serve(request, response)
      .catch(errorReply)
      .then((reply) => reply && send(response, reply))
      .catch(() => response.destroy());
  });
  /** The API's base and the proxies' login URL. */
  url = "";

  /** `publicUrl` is that of a reverse proxy in front of it. */
  static async start(publicUrl?: string): Promise<TailnetServer> {
    const server = new TailnetServer();
    await once(server.#http.listen(0, loopback), "listening");
    server.url = publicUrl ?? server.directUrl;
    return server;
  }

  get directUrl(): string {
    return `http://${loopback}:${(this.#http.address() as AddressInfo).port}`;
  }

  get all(): Tailnet[] {
    return [...this.#tailnets.values()];
  }

  /** The tailnet of that name, made on first use. */
  tailnet(name: string): Tailnet {
    const tailnet = this.#tailnets.get(name) ?? new Tailnet(name);
    this.#tailnets.set(name, tailnet);
    return tailnet;
  }

  async stop(): Promise<void> {
    const closed = once(this.#http.close(), "close");
    this.#http.closeAllConnections();
    await closed;
  }

  /** Resolves to undefined if the caller hung up. */
  async #serve(request: IncomingMessage, response: ServerResponse): Promise<Reply | undefined> {
    const { method = "GET", headers } = request;
    const url = new URL(request.url ?? "/", this.url);
    const received = { method, url, authorization: headers.authorization ?? "", text: await text(request) };
    const routed = routeRequest(received, this.all);
    const { tailnet, route, clientId, body } = routed;
    const userAgent = headers["user-agent"];
    const logged: LoggedRequest = {
      route,
      method,
      path: url.pathname + url.search,
      clientId,
      userAgent,
      body,
      at: Date.now(),
    };
    tailnet.requests.push(logged);

    const fault = tailnet.faults.take(logged);
    if (tailnet.latencyMs > 0) await delay(tailnet.latencyMs, undefined, { ref: false });
    const early = fault?.afterEffect ? await execute(routed) : undefined;
    if (fault?.hang) {
      await fault.lifted;
      if (response.destroyed) return undefined;
    }
    const reply = fault && !fault.hang ? faultReply(fault) : (early ?? (await execute(routed)));
    logged.status = reply.status;
    return reply;
  }
}

function execute(routed: RoutedRequest): Promise<Reply> {
  return Promise.try(routed.execute).then((body) => ({ status: 200, body }), errorReply);
}

function errorReply(error: unknown): Reply {
  return { status: error instanceof ApiError ? error.status : 500, body: { message: messageOf(error) } };
}

function faultReply({ status = 500, body, retryAfterSeconds }: Fault): Reply {
  return { status, body: body ?? { message: STATUS_CODES[status]?.toLowerCase() }, retryAfterSeconds };
}

function send(response: ServerResponse, { status, body = "", retryAfterSeconds }: Reply): void {
  const isText = typeof body === "string";
  response.writeHead(status, {
    "content-type": isText ? "text/plain" : "application/json",
    "x-tailscale-request-id": randomUUID(),
    ...(retryAfterSeconds !== undefined && { "retry-after": String(retryAfterSeconds) }),
  });
  response.end(isText ? body : JSON.stringify(body));
}
