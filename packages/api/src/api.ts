import { setTimeout as delay } from "node:timers/promises";
import type { Notice } from "@taildeck/observer/views/rows";
import { once } from "es-toolkit";
import { TrialAuthenticator } from "./access/trial.ts";
import { recordHistory } from "./history/recorder.ts";
import { handleRequest } from "./http/handler.ts";
import { type Runtime, type StartOptions, startRuntime } from "./runtime.ts";

/** For requests, and again for a database that may hang: within the 30 seconds that Kubernetes gives a Pod. */
const drainMs = 10_000;

const within = (ms: number, work: Promise<unknown>) =>
  Promise.race([work, delay(ms, undefined, { ref: false })]);

/** What the terminal of a trial shows. */
export interface Trial {
  username: string;
  kubeContext: string;
  /** Shows a sign-in link at once, and a new one when it is needed. Each works once. */
  offerLinks(show: (link: string) => void): void;
  notices(): Notice[];
}

function trialOf({ authenticator, settings, observer, kubeContext }: Runtime): Trial | undefined {
  if (!(authenticator instanceof TrialAuthenticator)) return undefined;
  return {
    username: authenticator.owner.username,
    kubeContext,
    offerLinks: (show) =>
      authenticator.offerTokens((token) => show(`${settings.trial?.origin}/sign-in#token=${token}`)),
    notices: () => observer.notices(),
  };
}

/** The whole API, for any server that speaks `Request` and `Response`. */
export interface Api {
  /** Serves everything under /api. */
  fetch(request: Request): Promise<Response>;
  /** Ends live streams, lets requests under way finish, and closes the database. */
  close(): Promise<void>;
  trial?: Trial;
}

export async function startApi(options: StartOptions): Promise<Api> {
  const stopping = new AbortController();
  const runtime = await startRuntime(options, stopping.signal);
  const recording = recordHistory(runtime);
  const underWay = new Set<Promise<Response>>();
  runtime.log.info(
    { database: "url" in runtime.settings.database ? "PostgreSQL" : "SQLite" },
    "the API is ready",
  );
  return {
    trial: trialOf(runtime),
    fetch(request) {
      const response = handleRequest(runtime, request).finally(() => underWay.delete(response));
      underWay.add(response);
      return response;
    },
    close: once(async () => {
      runtime.log.info({ requests: underWay.size }, "the API is stopping");
      stopping.abort();
      await within(drainMs, Promise.allSettled([...underWay, recording]));
      await within(drainMs, runtime.store.close());
      await runtime.planner.close();
      await runtime.kube.close();
      runtime.log.info("the API has stopped");
    }),
  };
}
