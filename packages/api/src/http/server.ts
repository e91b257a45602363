import { once } from "node:events";
import {
  createServer,
  type IncomingMessage,
  type Server,
  type ServerResponse,
  STATUS_CODES,
} from "node:http";
import { createRequestListener } from "@remix-run/node-fetch-server";
import { messageOf } from "@taildeck/kube";
import { brokenEscape, hasBrokenEscape } from "./url.ts";

/** Answers a request that is not for the API. The console app provides one. */
export type PageHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

interface Handlers {
  api(request: Request): Promise<Response>;
  pages: PageHandler;
}

export interface ListenAddress {
  /** Without a host, Node listens on every address: IPv4, and IPv6 where the kernel has it. */
  host?: string;
  /** With 0, the system picks a free port. */
  port: number;
}

const securityHeaders = new Map([
  ["Cross-Origin-Opener-Policy", "same-origin"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["Permissions-Policy", "camera=(), geolocation=(), microphone=()"],
  ["Referrer-Policy", "same-origin"],
  ["Strict-Transport-Security", "max-age=31536000"],
  ["X-Content-Type-Options", "nosniff"],
  ["X-Frame-Options", "DENY"],
]);

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { "content-type": "text/plain" }).end(message);
}

/** A fetch Response has no reason phrase by default, and its status line would end at the number. */
function withReasonPhrase({ body, status, headers }: Response): Response {
  return new Response(body, { status, statusText: STATUS_CODES[status], headers });
}

/** Starts the console's one HTTP server. Paths under /api go to the API, and all others to the pages. */
export async function listen({ host, port }: ListenAddress, { api, pages }: Handlers): Promise<Server> {
  // The API reads the Host header itself, so the host in a request's URL is only a placeholder.
  const serveApi = createRequestListener((request) => api(request).then(withReasonPhrase), {
    host: "localhost",
  });
  // The only WebSocket is Next's, for hot reloading. Any other request to upgrade gets a plain HTTP answer.
  const shouldUpgradeCallback = () => process.env.NODE_ENV === "development";
  const server = createServer({ shouldUpgradeCallback }, (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    response.setHeaders(securityHeaders);
    // A fetch Request cannot have this method, so both handlers would fail on it.
    if (request.method === "TRACE") refuse(response, 501, "The console does not support TRACE.");
    else if (path.startsWith("/api/")) serveApi(request, response);
    // Next would answer such a path with 500.
    else if (hasBrokenEscape(path)) refuse(response, 400, brokenEscape);
    else void pages(request, response);
  });
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new Error(`${messageOf(error)}. Choose another --port or --host.`);
  });
  return server;
}
