import { KubeClient, loadKubeConfig } from "@taildeck/kube";
import { Observer, readObserverConfig } from "@taildeck/observer";
import type { Env } from "@taildeck/reconcile/common";
import { type DestinationStream, pino } from "pino";
import { authorizerOf } from "../access/authorizer.ts";
import { ClassEdits } from "../history/class-edits.ts";
import { Limits } from "../limits/limits.ts";
import { ChangeFeed } from "../live/feed.ts";
import { logNotices } from "../live/log-notices.ts";
import { Authenticator } from "../sign-in/authenticator.ts";
import { OidcProvider } from "../sign-in/oidc.ts";
import { OidcSessions } from "../sign-in/oidc-sessions.ts";
import { tokenReviewer } from "../sign-in/tokens.ts";
import { kubeconfigUserOf, TrialAuthenticator } from "../sign-in/trial.ts";
import { databaseNotices } from "../store/notices.ts";
import { openStore } from "../store/store.ts";
import { ThreadRunner } from "../worker/thread-runner.ts";
import { readSettings, type Trial } from "./settings.ts";

/** The clients, caches and limits that all requests share. */
export type Runtime = Awaited<ReturnType<typeof startRuntime>>;

export interface RuntimeOptions {
  env: Env;
  trial?: Trial;
  /** The default is KUBECONFIG, ~/.kube/config or the Pod's ServiceAccount. */
  kubeConfig?: ReturnType<typeof loadKubeConfig>;
  /** The log goes to standard output unless this is set. */
  logTo?: DestinationStream;
}

/**
 * Rejects, naming the variable, if a setting is bad.
 * An unreachable database does not stop it, and an unreachable cluster stops only a trial.
 */
export async function startRuntime(
  { env, trial, kubeConfig: given, logTo }: RuntimeOptions,
  signal: AbortSignal,
) {
  const settings = readSettings(env, trial);
  const config = readObserverConfig(env);
  const kubeConfig = given ?? loadKubeConfig(trial?.context);
  const kube = new KubeClient(kubeConfig, "taildeck-console");
  const owner = trial && (await kubeconfigUserOf(kubeConfig, kube));
  const log = pino(
    {
      level: settings.logLevel,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    logTo,
  );
  const store = await openStore(settings.database, log);
  const recorded = await store.health.latest().catch(() => []);

  const observer = new Observer({
    kube,
    config,
    log,
    signal,
    asUser: owner?.username,
    databaseNotices: () => databaseNotices(store.database),
  });
  logNotices(observer, log);
  observer.resume(recorded.map(({ uid, status, since }) => ({ uid, status, since: since.toISOString() })));
  const feed = new ChangeFeed();
  observer.onChange((change) => feed.publish(change));
  const classEdits = new ClassEdits({ cache: observer.cluster.proxyClasses, kube, store, log });
  const limits = new Limits();
  const oidc = settings.oidc && new OidcProvider(settings.oidc);
  await observer.ready;

  return {
    settings,
    log,
    kube,
    /** The name of the kubeconfig's context that is in use. */
    kubeContext: kubeConfig.getCurrentContext(),
    store,
    observer,
    feed,
    classEdits,
    authenticator: owner
      ? new TrialAuthenticator(owner, settings.sessionMinutes)
      : new Authenticator({
          reviewToken: tokenReviewer(kube, log),
          oidcSessions: oidc && new OidcSessions(oidc, store.sessions, log),
          store,
          rateLimit: limits.rate,
          sessionMinutes: settings.sessionMinutes,
        }),
    authorizer: authorizerOf(kube, { asSelf: owner !== undefined }),
    limits,
    worker: new ThreadRunner(),
    oidc,
    /** Aborts when the console begins to shut down. */
    signal,
  };
}
