import { offlineObserver } from "@taildeck/observer/internal/testing/offline-observer";
import { Limits } from "../limits/limits.ts";
import { appRouter } from "../routers/app.ts";

/** The real routers, on an observer with no cluster behind it. */
export function offlineApi() {
  const { caches, observer, diagnose } = offlineObserver();

  /** The API as someone sees it who may read what `mayList(plural, namespace)` says. */
  function as(mayList = () => true) {
    return appRouter.createCaller({
      observer,
      log: { child: () => console },
      limits: new Limits(),
      request: new Request("http://localhost"),
      authenticator: { identify: async () => ({ identity: { username: "ada", groups: [] } }) },
      authorizer: async (_, { resource, namespace }) => mayList(resource.plural, namespace),
    });
  }

  return { caches, observer, diagnose, as };
}
