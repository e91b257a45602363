import { pino } from "pino";
import { expect, test } from "vitest";
import { liveness, readiness } from "./probes.ts";

const [postgres, embedded] = [{ url: "postgresql://db" }, { directory: "/data" }];

test.for([
  ["all is well", {}, 200, 200],
  ["Kubernetes is out of reach", { unreadable: { reason: "ClusterUnreadable" } }, 200, 200],
  ["PostgreSQL is down", { isUp: false }, 200, 200],
  ["the embedded database has stopped", { isUp: false, database: embedded }, 503, 503],
  ["diagnosis has stalled", { diagnosedAt: 0 }, 503, 503],
  ["it is shutting down", { signal: AbortSignal.abort(), isUp: false, database: embedded }, 200, 503],
])("when %s", ([_, state, live, ready]) => {
  const { unreadable, diagnosedAt = Date.now(), isUp = true, database = postgres } = state;
  const runtime = {
    observer: { unreadable: unreadable, diagnosedAt },
    store: { database: { isUp } },
    settings: { database },
    signal: state.signal ?? new AbortController().signal,
    log: pino({ level: "silent" }),
  };
  expect([liveness(runtime).status, readiness(runtime).status]).toEqual([live, ready]);
});
