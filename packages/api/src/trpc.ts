import { describeIssue } from "@taildeck/reconcile/common/input-errors";
import { initTRPC } from "@trpc/server";
import type { OpenApiMeta } from "trpc-to-openapi";
import { z } from "zod";
import { Access } from "./access/access.ts";
import type { Context } from "./context.ts";
import { explain, publicShape } from "./errors.ts";

// tRPC parses inputs itself and takes no error map, so this one is set for the whole process.
z.config({ customError: describeIssue });

export const heartbeatMs = 5_000;

const t = initTRPC
  .context<Context>()
  .meta<OpenApiMeta>()
  .create({
    isDev: false,
    errorFormatter: publicShape,
    sse: { client: { reconnectAfterInactivityMs: 3 * heartbeatMs } },
  });

export const router = t.router;

/** Only for what must work before sign-in. */
export const openProcedure = t.procedure.use(async ({ ctx, path, next }) => {
  const result = await next();
  if (!result.ok) throw explain(result.error, ctx.log.child({ procedure: path }));
  return result;
});

/** Needs a bearer token or a session. Each procedure must still ask `ctx.access` about what it touches. */
export const procedure = openProcedure.use(async ({ ctx, next }) => {
  const caller = await ctx.authenticator.identify(ctx.request.headers, ctx.cookies);
  const access = new Access(ctx.authorizer, caller.identity);
  return ctx.limits.call(caller.identity.username, () => next({ ctx: { caller, access } }));
});
