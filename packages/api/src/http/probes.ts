import type { Runtime } from "../runtime.ts";

/** Far longer than a round takes in the largest cluster. */
const stalledAfterMs = 120_000;

/** Only what a restart would mend. An outage of Kubernetes, a tailnet or PostgreSQL is not that. */
function reasonToRestart({ observer, store, settings, signal }: Runtime): string | undefined {
  if (signal.aborted) return undefined;
  if (Date.now() - observer.diagnosedAt > stalledAfterMs) return "Health is no longer being diagnosed.";
  if ("directory" in settings.database && !store.database.isUp) return "The embedded database has stopped.";
  return undefined;
}

export function liveness(runtime: Runtime): Response {
  const message = reasonToRestart(runtime);
  if (message) runtime.log.error({ cause: message }, "the console needs a restart");
  return Response.json({ ok: !message, message }, { status: message ? 503 : 200 });
}

/** It stays ready through an outage, which would otherwise leave no replica to tell people of it. */
export function readiness(runtime: Runtime): Response {
  const { observer, store, signal } = runtime;
  const ok = !signal.aborted && !reasonToRestart(runtime);
  return Response.json(
    {
      ok,
      kubernetes: observer.unreadable ? "down" : "up",
      database: store.database.isUp && !store.database.outage ? "up" : "down",
    },
    { status: ok ? 200 : 503 },
  );
}
