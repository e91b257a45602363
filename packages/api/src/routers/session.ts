import { allKeyed } from "es-toolkit";
import type { OpenApiMethod } from "trpc-to-openapi";
import { z } from "zod";
import { Access } from "../access/access.ts";
import type { Caller } from "../access/identity.ts";
import { consoleSessions, resourceOf } from "../access/resources.ts";
import { sessionIdOf } from "../access/session-secret.ts";
import { notFound } from "../common/errors.ts";
import { pageInput, pageOf, paginate } from "../common/paging.ts";
import { plainText } from "../queries/filters.ts";
import type { CallerContext, Context } from "../runtime/context.ts";
import { fieldPerDeviceSet } from "../shapes/device-sets.ts";
import { listedSession, type Session, session, signInOptions } from "../shapes/session.ts";
import { openProcedure, router, routesTagged } from "./trpc.ts";

const route = routesTagged("Session");
const openRoute = (method: OpenApiMethod, path: `/${string}`, summary: string) =>
  openProcedure.meta({ openapi: { method, path, summary, tags: ["Session"], protect: false } });

/** People paste tokens with a line break, or with the scheme from a header. */
const pastedToken = z
  .string()
  .max(16_384)
  .transform((text) => text.trim().replace(/^Bearer\s+/i, ""))
  .pipe(z.string().min(1, "paste a Kubernetes token"));

async function describe({ identity, method, expiresAt }: Caller, ctx: Context): Promise<Session> {
  const access = new Access(ctx.authorizer, identity);
  const can = await allKeyed({
    listProxyClasses: access.can("list", resourceOf("ProxyClass")),
    createProxyClasses: access.can("create", resourceOf("ProxyClass")),
    listProxyGroups: access.can("list", resourceOf("ProxyGroup")),
    ...fieldPerDeviceSet("list", ({ resource }) => access.can("list", resource)),
    listTailnets: access.can("list", resourceOf("Tailnet")),
    listAllServices: access.can("list", resourceOf("Service")),
    listSessions: access.can("list", consoleSessions),
    endSessions: access.can("delete", consoleSessions),
  });
  return {
    username: identity.username,
    groups: identity.groups,
    method,
    expiresAt: expiresAt?.toISOString() ?? null,
    clusterName: ctx.settings.clusterName ?? null,
    can,
  };
}

export const sessionRouter = router({
  methods: openRoute("GET", "/session/methods", "Ways to sign in")
    .input(z.void())
    .output(signInOptions)
    .query(({ ctx }) => ({
      oidc: ctx.oidc ? { name: ctx.oidc.settings.providerName } : null,
      trial: ctx.settings.trial !== undefined,
    })),

  signIn: openRoute("POST", "/session", "Trade a token for a cookie")
    .input(z.object({ token: pastedToken }))
    .output(session)
    .mutation(async ({ ctx, input }) => {
      const verified = await ctx.authenticator.verifyToken(input.token);
      return describe(await ctx.authenticator.signIn(verified, { token: input.token }, ctx.cookies), ctx);
    }),

  current: route("GET", "/session", "Who you are and what you may do")
    .input(z.void())
    .output(session)
    .query(({ ctx }) => describe(ctx.caller, ctx)),

  signOut: openRoute("DELETE", "/session", "End the cookie's session")
    .input(z.void())
    .output(z.object({ signedOut: z.literal(true) }))
    .mutation(async ({ ctx }) => {
      await ctx.authenticator.signOut(ctx.cookies);
      return { signedOut: true };
    }),
});

const ended = z.object({ ended: z.int().describe("How many sessions were ended.") });

/** Everyone's sessions if the caller's role allows the verb, and otherwise the caller's own. */
async function manageableSessions({ access, authenticator, caller }: CallerContext, verb: "list" | "delete") {
  const managesAll = await access.can(verb, consoleSessions);
  return authenticator.listSessions(managesAll ? undefined : caller.identity.username);
}

export const sessionsRouter = router({
  list: route("GET", "/sessions", "List sessions, newest first")
    .input(pageInput.extend({ q: plainText.optional().describe("Part of a username.") }))
    .output(pageOf(listedSession))
    .query(async ({ ctx, input: { q = "", ...page } }) => {
      const currentId = sessionIdOf(ctx.cookies.get("session") ?? "");
      const items = (await manageableSessions(ctx, "list"))
        .filter(({ identity }) => identity.username.toLowerCase().includes(q.trim().toLowerCase()))
        .map(({ id, identity, method, startedAt, expiresAt }) => ({
          id,
          username: identity.username,
          method,
          startedAt: startedAt.toISOString(),
          expiresAt: expiresAt.toISOString(),
          current: id === currentId,
        }));
      return paginate(items, { ...page, order: "desc" }, ({ startedAt, id }) => [startedAt, id]);
    }),

  end: route("DELETE", "/sessions/{id}", "End a session")
    .input(z.strictObject({ id: plainText }))
    .output(ended)
    .mutation(async ({ ctx, input }) => {
      const found = (await manageableSessions(ctx, "delete")).find(({ id }) => id === input.id);
      if (!found) {
        await ctx.access.require("delete", consoleSessions);
        throw notFound("No session has this ID. It may have ended already.");
      }
      await ctx.authenticator.endSessions([found], ctx.caller.identity);
      return { ended: 1 };
    }),

  endAll: route("DELETE", "/sessions", "End all sessions of one user")
    .input(z.strictObject({ username: plainText.min(1) }))
    .output(ended)
    .mutation(async ({ ctx: { access, authenticator, caller }, input: { username } }) => {
      if (username !== caller.identity.username) await access.require("delete", consoleSessions);
      const sessions = await authenticator.listSessions(username);
      await authenticator.endSessions(sessions, caller.identity);
      return { ended: sessions.length };
    }),
});
