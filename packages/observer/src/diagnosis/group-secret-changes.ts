// A group's Secrets list every Tailscale Service that it carries, and are written whenever one of them changes.
import { isEqual } from "es-toolkit";
import type { SecretFacts } from "../sources/secrets.ts";

function listsIn({ state, config }: SecretFacts) {
  return {
    configured: new Set(config?.advertiseServices),
    advertised: state.profile?.advertised ?? new Set<string>(),
    routes: state.applied?.routes ?? {},
  };
}

function withoutLists({ metadata, state, config, ...facts }: SecretFacts) {
  const { profile, applied } = state;
  return {
    ...facts,
    metadata: { ...metadata, resourceVersion: undefined },
    config: config && { ...config, advertiseServices: undefined },
    state: {
      ...state,
      profile: profile && { ...profile, advertised: undefined },
      applied: applied && { ...applied, routes: undefined },
    },
  };
}

/** The Tailscale Services that a write concerns. Returns undefined if more than the lists changed, which may concern all of them. */
export function namesChangedBetween(before: SecretFacts, after: SecretFacts): string[] | undefined {
  if (!isEqual(withoutLists(before), withoutLists(after))) return undefined;
  const [was, is] = [listsIn(before), listsIn(after)];
  return [
    ...was.configured.symmetricDifference(is.configured),
    ...was.advertised.symmetricDifference(is.advertised),
    ...Object.keys(was.routes).filter((name) => !Object.hasOwn(is.routes, name)),
    ...Object.keys(is.routes).filter((name) => !isEqual(was.routes[name], is.routes[name])),
  ];
}
