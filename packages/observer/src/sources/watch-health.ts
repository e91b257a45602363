import { isKubeError, messageOf } from "@taildeck/kube";
import { type Problem, quoted } from "@taildeck/reconcile/health";
import { kinds } from "@taildeck/reconcile/kinds";
import { omit, uniq } from "es-toolkit";
import type { Notice } from "../views/rows.ts";
import type { Cache, Caches } from "./caches.ts";

/** Without any one of these caches, no verdict can be trusted. */
const essential: (keyof Caches)[] = [
  "services",
  "endpointSlices",
  "proxyGroups",
  "proxyClasses",
  "tailnets",
  "dnsConfigs",
  "nameserverPods",
  "statefulSets",
  "pods",
  "secrets",
  "configMaps",
];

/** Losing one of these raises no notice. Few objects need them, and those are then judged without the check that would. */
const unreported: (keyof Caches)[] = ["admissionPolicies", "admissionBindings", "nodes", "serviceAccounts"];

/** A watch that is back within this time has missed nothing that matters. */
const toleranceMs = 5_000;

const isCrdMissing = ({ failure }: Cache): boolean => isKubeError(failure, 404);
const namesOf = (caches: Cache[]): string => uniq(caches.map(({ resource }) => resource.plural)).join(", ");

function problemOf(lost: Cache[], asUser: string | undefined): Problem | undefined {
  const [first] = lost;
  if (!first) return undefined;
  const reason = "ClusterUnreadable";
  const forbidden = lost.filter(({ failure }) => isKubeError(failure, 403));
  if (forbidden.length && asUser) {
    return {
      reason,
      message: `Your kubeconfig's user ${asUser} may not list and watch ${namesOf(forbidden)}, so the console cannot see them.`,
      fix: "Run `taildeck console` with a kubeconfig that has these rights. docs/cli.md says in which namespaces.",
    };
  }
  if (forbidden.length) {
    return {
      reason,
      message: `The console's ServiceAccount may not list and watch ${namesOf(forbidden)}.`,
      fix: "Give it the Helm chart's ClusterRole and Role taildeck-console.",
    };
  }
  return {
    reason,
    message: `The console has lost touch with the Kubernetes API: ${quoted(first.failure ? messageOf(first.failure) : "no answer")}`,
    fix: "Check the API server, and the console's way to it. Running proxies do not depend on either.",
  };
}

/** Judges from the state of the watches whether the caches can be trusted. */
export class WatchHealth {
  readonly #caches: Caches;
  /** Each watch is renewed well within this time, so a longer silence is a dead connection. */
  readonly #silenceMs: number;
  readonly #failingSince = new Map<Cache, number>();
  readonly #asUser: string | undefined;

  constructor(caches: Caches, silenceMs: number, asUser?: string) {
    this.#asUser = asUser;
    this.#caches = caches;
    this.#silenceMs = silenceMs;
  }

  /** Whether every cache has been filled, or has failed to be. */
  get hasTriedAll(): boolean {
    return Object.values(this.#caches).every(({ lastContact, failure }) => lastContact || failure);
  }

  /** `unreadable` is why no verdict on the cluster can be trusted, if none can. */
  check(now: number): { unreadable?: Problem; notices: Notice[] } {
    const reported = Object.values<Cache>(omit(this.#caches, unreported));
    const lost = reported.filter((cache) => this.#isLost(cache, now));
    const unreadable = problemOf(
      lost.filter((cache) => this.#isNeeded(cache)),
      this.#asUser,
    );
    const problem = unreadable ?? problemOf(lost, this.#asUser);
    const notices: Notice[] = problem
      ? [{ ...problem, severity: unreadable ? "error" : "warning", tailnet: null }]
      : [];
    const missing = reported.filter(isCrdMissing);
    if (missing.length) {
      notices.push({
        severity: "warning",
        reason: "CrdMissing",
        message: `The cluster has no CRD for ${namesOf(missing)}, so there are none to show.`,
        fix: "Install the Helm chart with the operator and installCRDs=true, or upgrade the official operator.",
        tailnet: null,
      });
    }
    return { unreadable, notices };
  }

  /** The cache of any kind is needed while it holds objects, because they would otherwise be shown as current. */
  #isNeeded(cache: Cache): boolean {
    const names = cache.list().length ? [...essential, ...kinds.map(({ listName }) => listName)] : essential;
    return names.some((name) => this.#caches[name] === cache);
  }

  #isLost(cache: Cache, now: number): boolean {
    const isSilent = now - cache.lastContact > this.#silenceMs;
    if (!cache.failure || isCrdMissing(cache)) {
      this.#failingSince.delete(cache);
      return !cache.failure && isSilent;
    }
    const since = this.#failingSince.get(cache) ?? now;
    this.#failingSince.set(cache, since);
    return isSilent || now - since >= toleranceMs;
  }
}
