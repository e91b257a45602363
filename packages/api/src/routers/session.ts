import { allKeyed } from "es-toolkit";
import type { OpenApiMethod } from "trpc-to-openapi";
import { z } from "zod";
import { Access } from "../access/access.ts";
import type { Caller } from "../access/identity.ts";
import { consoleSessions, resourceOf } from "../access/resources.ts";
import type { Context } from "../runtime/context.ts";
import { fieldPerDeviceSet } from "../shapes/device-sets.ts";
import { type Session, session, signInOptions } from "../shapes/session.ts";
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
