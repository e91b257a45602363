// Next's routing costs a request as much as a whole list of Services does, so reads of the API go around it.
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { RequestListener, Server } from "node:http";
import type { Socket } from "node:net";
import { createRequestListener } from "@remix-run/node-fetch-server";
import { brokenEscape, hasBrokenEscape } from "@taildeck/api/http/target";
import { serveApi } from "@taildeck/api/server";
import { securityHeaders } from "./security-headers.ts";

/** Next keeps its server to itself, but Node names it here, just before each request is handled. */
const requestStarts = "http.server.request.start";

/** Any other spelling, such as a trailing slash, is left to Next to redirect or refuse. */
const plainApiPath = /^\/api(\/\w[\w.,-]*)+(\?|$)/;

function divert(server: Server): void {
  const [toNext] = server.listeners("request") as [RequestListener];
  // As under Next, the URL's host means nothing: the API reads the header.
  const toApi = createRequestListener(serveApi, { host: "localhost" });
  const headers = new Map(Object.entries(securityHeaders));
  server.off("request", toNext).on("request", (request, response) => {
    const { method, url = "" } = request;
    // Next would answer these with 500.
    const isMalformed = hasBrokenEscape(url.split("?")[0] ?? "");
    if ((method === "GET" && plainApiPath.test(url)) || (isMalformed && url.startsWith("/api/")))
      toApi(request, response.setHeaders(headers));
    else if (isMalformed)
      response.setHeaders(headers).writeHead(400, { "content-type": "text/plain" }).end(brokenEscape);
    else toNext(request, response);
  });
}

export function openApiShortcut(): void {
  subscribe(requestStarts, function onRequest(message) {
    const { server, socket } = message as { server: Server; socket: Socket };
    // A preloaded agent may have a server of its own.
    if (String(socket.localPort) !== process.env.PORT) return;
    unsubscribe(requestStarts, onRequest);
    divert(server);
  });
}
