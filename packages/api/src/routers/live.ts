import type { Change } from "@taildeck/observer/views";
import { tracked } from "@trpc/server";
import { partition } from "es-toolkit";
import { z } from "zod";
import { shuttingDown, toPublicError } from "../common/errors.ts";
import { filterProxies, type Viewer } from "../queries/visible.ts";
import { authenticate } from "../runtime/context.ts";
import type { LiveEvent } from "../shapes/live.ts";
import { heartbeatMs, procedure, router } from "./trpc.ts";

async function visibleChanges(viewer: Viewer, changes: Change[]): Promise<Change[]> {
  const [notices, others] = partition(changes, ({ kind }) => kind === "Notice");
  const [ofProxies, ofObjects] = partition(others, ({ kind }) => kind === "Proxy");
  const proxies = ofProxies.map((change) => ({
    change,
    parent: { ...change, kind: change.parentKind ?? "" },
  }));
  const visibleProxies = (await filterProxies(viewer, proxies)).map(({ change }) => change);
  return [...notices, ...visibleProxies, ...(await viewer.access.filter(ofObjects))];
}

export const liveRouter = router({
  changes: procedure
    .input(z.object({ lastEventId: z.string().max(100).nullish() }).optional())
    .subscription(async function* ({ ctx, input, signal: disconnect }) {
      const { feed, observer, limits, request } = ctx;
      const close = limits.openStream(ctx.caller.identity.username, request);
      const signal = AbortSignal.any(disconnect ? [ctx.signal, disconnect] : [ctx.signal]);
      let position = input?.lastEventId ?? undefined;
      let heartbeatAt = 0;
      try {
        while (!signal.aborted) {
          // The caller is checked on every round, since the session may end or the groups change while the stream is open.
          const { access } = await authenticate(ctx);
          const read = feed.read(position);
          position = read.position;
          // If Kubernetes cannot say which of them the caller may see, the stream stays open, so that the client learns of the outage.
          const changes =
            read.changes && (await visibleChanges({ observer, access }, read.changes).catch(() => undefined));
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
        // A client takes a stream that ends without an error as final. An error makes it reconnect.
        if (ctx.signal.aborted) throw shuttingDown();
      } catch (error) {
        throw toPublicError(error, ctx.log);
      } finally {
        close();
      }
    }),
});
