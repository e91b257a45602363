import type { Runtime } from "../runtime/runtime.ts";

/** This is far longer than one round of diagnosis takes in the largest cluster. */
const stalledAfterMs = 120_000;

/** Names a fault that a restart would fix. A restart does not help when Kubernetes, a tailnet or PostgreSQL is down. */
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

/** The console stays ready through an outage, or no replica would be left to tell people about it. */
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
