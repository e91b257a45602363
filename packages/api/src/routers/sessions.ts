import { z } from "zod";
import { consoleSessions } from "../access/resources.ts";
import { sessionIdOf } from "../access/session-secret.ts";
import { notFound } from "../common/errors.ts";
import { pageInput, pageOf, paginate } from "../common/paging.ts";
import { plainText } from "../queries/filters.ts";
import type { CallerContext } from "../runtime/context.ts";
import { listedSession } from "../shapes/session.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("Session");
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
      const session = (await manageableSessions(ctx, "delete")).find(({ id }) => id === input.id);
      if (!session) {
        await ctx.access.require("delete", consoleSessions);
        throw notFound("No session has this ID. It may have ended already.");
      }
      await ctx.authenticator.endSessions([session], ctx.caller.identity);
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
