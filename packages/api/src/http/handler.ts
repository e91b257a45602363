import type { TRPCError } from "@trpc/server";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { TRPC_ERROR_CODES_BY_KEY } from "@trpc/server/rpc";
import { createOpenApiFetchHandler } from "trpc-to-openapi";
import { noSuchRoute, notFound, shuttingDown, toPublicError } from "../common/errors.ts";
import { appRouter } from "../routers/app.ts";
import type { Context } from "../runtime/context.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { Cookies } from "../sign-in/cookies.ts";
import { discardUnreadBody, withJsonBody } from "./body.ts";
import { serveMetrics } from "./metrics.ts";
import { beginOidc, finishOidc } from "./oidc-routes.ts";
import { changesPath, openApiDocument, restEndpoint } from "./openapi.ts";
import { originOf, requireLoopbackHost, requireSameOrigin } from "./origin.ts";
import { liveness, readiness } from "./probes.ts";
import { refuseQuery, requireKnownParameters, requireWellFormedUrl } from "./url.ts";

const trpcEndpoint = "/api/trpc";
const maxBatchSize = 50;

/** Answers an error that was raised before any procedure ran, in the shape that the path's client expects. */
function errorResponse(error: TRPCError, path: string): Response {
  const { code, message } = error;
  const data = { code, httpStatus: getHTTPStatusCodeFromError(error) };
  const body = path.startsWith(trpcEndpoint)
    ? { error: { message, code: TRPC_ERROR_CODES_BY_KEY[code], data } }
    : { message, code, data };
  return Response.json(body, { status: data.httpStatus });
}

const routing = (context: Context, req: Request) => ({
  router: appRouter,
  req,
  createContext: () => context,
});

function serveTrpc(context: Context, request: Request): Promise<Response> {
  return fetchRequestHandler({ ...routing(context, request), endpoint: trpcEndpoint, maxBatchSize });
}

function serveRest(context: Context, request: Request): Promise<Response> {
  return createOpenApiFetchHandler({ ...routing(context, request), endpoint: restEndpoint });
}

async function serveProcedure(context: Context, path: string): Promise<Response> {
  const { request, origin, authenticator, cookies, limits } = context;
  if (!["GET", "HEAD"].includes(request.method)) requireSameOrigin(request, origin);
  const isTrpc = path.startsWith(trpcEndpoint);
  const serve = isTrpc ? serveTrpc : serveRest;
  if (!["POST", "PUT"].includes(request.method)) {
    // These methods take no body, but trpc-to-openapi would read one whole if its type said JSON.
    return serve(context, request.body ? new Request(request.url, { method: request.method }) : request);
  }
  if (!isTrpc) refuseQuery(request);
  const releases: (() => void)[] = [];
  const reserve = async (bytes: number) => {
    const { identity } = await authenticator.identify(request.headers, cookies);
    releases.push(limits.bodies.take(identity.username, bytes));
  };
  try {
    // To tRPC no body means no input, while a REST route may have all of its input in the path.
    return await serve(context, await withJsonBody(request, { whenEmpty: isTrpc ? "" : "{}", reserve }));
  } finally {
    for (const release of releases) release();
  }
}

/** trpc-to-openapi serves no subscriptions, but tRPC's own stream is plain server-sent events. */
async function serveChanges(context: Context): Promise<Response> {
  const { request, authenticator, cookies, limits } = context;
  // tRPC would answer 200, and put these refusals in an event.
  const { identity } = await authenticator.identify(request.headers, cookies);
  const close = limits.openStream(identity.username, request);
  const url = new URL(`${trpcEndpoint}/live.changes`, request.url);
  const response = await serveTrpc(
    context,
    new Request(url, { headers: request.headers, signal: request.signal }),
  );
  return new Response(response.body?.pipeThrough(new TransformStream({ flush: close })), response);
}

async function route(context: Context, path: string): Promise<Response> {
  const { oidc, signal, request } = context;
  if (context.settings.trial) requireLoopbackHost(request);
  if (path === "/api/healthz") return liveness(context);
  if (path === "/api/readyz") return readiness(context);
  if (signal.aborted) throw shuttingDown();
  requireWellFormedUrl(new URL(request.url));
  if (request.method === "GET") {
    if (path === "/api/metrics") return serveMetrics(context);
    if (path === `${restEndpoint}/openapi.json`) return Response.json(openApiDocument());
    if (path === restEndpoint + changesPath) return serveChanges(context);
    if (path === "/api/auth/oidc" && oidc) return beginOidc(context, oidc);
    if (path === oidc?.settings.redirectUri.pathname) return finishOidc(context, oidc);
    if (path.startsWith(restEndpoint)) requireKnownParameters(new URL(request.url));
  }
  const isProcedure = path.startsWith(`${trpcEndpoint}/`) || path.startsWith(`${restEndpoint}/`);
  if (isProcedure && request.method !== "HEAD") return serveProcedure(context, path);
  throw notFound(noSuchRoute);
}

/** Serves everything under /api. It never rejects: an error becomes a response. */
export async function handleRequest(runtime: Runtime, request: Request): Promise<Response> {
  const [{ pathname }, startedAt] = [new URL(request.url), Date.now()];
  const origin = originOf(request.headers, runtime.settings.consoleUrl);
  const context = { ...runtime, request, origin, cookies: new Cookies(request.headers, origin) };
  const response = await route(context, pathname).catch((error) =>
    errorResponse(toPublicError(error, runtime.log), pathname),
  );
  discardUnreadBody(request);
  const { headers, status } = response;
  // The query is left out, because it may contain an OIDC code.
  runtime.log.debug(
    { method: request.method, path: pathname, status, ms: Date.now() - startedAt },
    "answered",
  );
  for (const cookie of context.cookies.outgoing) headers.append("set-cookie", cookie);
  // no-transform keeps a compressing proxy from buffering the live stream.
  headers.set("cache-control", "no-store, no-transform");
  if (status === 401) headers.set("www-authenticate", "Bearer");
  return response;
}
