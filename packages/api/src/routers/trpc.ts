import { initTRPC } from "@trpc/server";
import type { OpenApiMeta, OpenApiMethod } from "trpc-to-openapi";
import { publicErrorShape, toPublicError } from "../common/errors.ts";
import { authenticate, type Context } from "../runtime/context.ts";

export const heartbeatMs = 5_000;

const t = initTRPC
  .context<Context>()
  .meta<OpenApiMeta>()
  .create({
    isDev: false,
    errorFormatter: publicErrorShape,
    sse: { client: { reconnectAfterInactivityMs: 3 * heartbeatMs } },
  });

export const router = t.router;

/** A procedure that anyone may call. It is only for what must work before sign-in. */
export const openProcedure = t.procedure.use(async ({ ctx, path, next }) => {
  const result = await next();
  if (!result.ok) throw toPublicError(result.error, ctx.log.child({ procedure: path }));
  return result;
});

/** A procedure that needs a bearer token or a session. It must still ask `ctx.access` about what it touches. */
export const procedure = openProcedure.use(async ({ ctx, next }) => {
  const { caller, access } = await authenticate(ctx);
  return ctx.limits.call(caller.identity.username, () => next({ ctx: { caller, access } }));
});

/** Returns a function that starts a procedure which is also a REST route, listed under this OpenAPI tag. */
export const routesTagged = (tag: string) => (method: OpenApiMethod, path: `/${string}`, summary: string) =>
  procedure.meta({ openapi: { method, path, tags: [tag], summary } });
