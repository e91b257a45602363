import type { Change } from "@taildeck/observer/views/common";
import { tracked } from "@trpc/server";
import { partition } from "es-toolkit";
import { z } from "zod";
import { Access } from "../access/access.ts";
import { scopesOf, scopesOfProxy } from "../access/scopes.ts";
import { explain, shuttingDown } from "../common/errors.ts";
import type { LiveEvent } from "../shapes/live.ts";
import { heartbeatMs, procedure, router } from "./trpc.ts";

async function visibleChanges(
  changes: Change[],
  access: Access,
  operatorNamespace: string,
): Promise<Change[]> {
  const [notices, objects] = partition(changes, ({ kind }) => kind === "Notice");
  const visible = await access.filter(objects, ({ kind, namespace, parentKind = "" }) =>
    kind === "Proxy"
      ? scopesOfProxy({ kind: parentKind, namespace }, operatorNamespace)
      : scopesOf({ kind, namespace }),
  );
  return [...notices, ...visible];
}

export const liveRouter = router({
  changes: procedure
    .input(z.object({ lastEventId: z.string().max(100).nullish() }).optional())
    .subscription(async function* ({ ctx, input, signal: disconnect }) {
      const { feed, observer, authenticator, authorizer, limits, request, cookies } = ctx;
      const close = limits.openStream(ctx.caller.identity.username, request);
      const signal = AbortSignal.any(disconnect ? [ctx.signal, disconnect] : [ctx.signal]);
      let position = input?.lastEventId ?? undefined;
      let heartbeatAt = 0;
      try {
        while (!signal.aborted) {
          // A stream outlasts its first check: the session may end, the token be revoked or the groups change.
          const { identity } = await authenticator.identify(request.headers, cookies);
          const access = new Access(authorizer, identity);
          const read = feed.read(position);
          position = read.position;
          // If Kubernetes cannot say which of them the caller may see, the stream must still live to tell of that.
          const changes =
            read.changes &&
            (await visibleChanges(read.changes, access, observer.namespace).catch(() => undefined));
          let event: LiveEvent | undefined;
          if (!changes) event = { type: "resync" };
          else if (changes.length > 0) event = { type: "changes", changes };
          else if (Date.now() >= heartbeatAt) event = { type: "heartbeat" };
          if (event) {
            heartbeatAt = Date.now() + heartbeatMs;
            yield tracked(position, event);
          }
          await feed.wait(position, heartbeatAt - Date.now(), signal);
        }
        // Ending quietly would tell the client that there will never be more; this makes it reconnect.
        if (ctx.signal.aborted) throw shuttingDown();
      } catch (error) {
        throw explain(error, ctx.log);
      } finally {
        close();
      }
    }),
});
