import { type KubeClient, requestServiceAccountToken } from "@taildeck/kube";
import { type Problem, type TailnetEvidence, tailnetProblem } from "@taildeck/reconcile/health";
import { type TailnetAccess, tailnetAccess } from "@taildeck/reconcile/kinds/tailnet";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import {
  type Credentials,
  credentialsOf,
  type PollResult,
  TailnetPoller,
  TailscaleClient,
} from "@taildeck/tailscale";
import { compact, isEqual, noop } from "es-toolkit";
import { Counter } from "prom-client";
import { defaultTailnetName, type Notice } from "../views/rows.ts";
import type { Caches } from "./caches.ts";
import type { ObserverConfig } from "./config.ts";
import { credentialsIn } from "./secrets.ts";
import { noCredentials, noDefaultCredentials } from "./tailnet-problems.ts";
import { problemsOf, readingsOf } from "./tailnet-readings.ts";

/** Turns `spec.tailnet`, which is empty for the default tailnet, into the name that people see. */
export const shownTailnet = (name: string): string => name || defaultTailnetName;

/** A tailnet has either a poller, or a problem with its credentials. */
interface Connection {
  /** The login URL and credentials that it was made from. When they change, it is replaced. */
  access?: object;
  poller?: TailnetPoller;
  problem?: Problem;
}

export interface TailnetsOptions {
  kube: KubeClient;
  caches: Caches;
  config: ObserverConfig;
  signal: AbortSignal;
  onResult(tailnet: string, result: PollResult): void;
}

/** Runs a poller for each tailnet that has credentials. Every name here is one that `shownTailnet` returns. */
export class Tailnets {
  /** The counter is in no registry, because each reader of the metrics gets only the tailnets that they may see. */
  readonly requests = new Counter({
    name: "taildeck_console_control_api_requests_total",
    help: "The console's requests to Tailscale's control API. The code is empty when no answer came.",
    labelNames: ["tailnet", "method", "code"],
    registers: [],
  });

  readonly #options: TailnetsOptions;
  readonly #connections = new Map<string, Connection>();

  constructor(options: TailnetsOptions) {
    this.#options = options;
  }

  /** The default tailnet comes first. */
  get names(): string[] {
    return [...this.#connections.keys()].sort();
  }

  poller(name: string): TailnetPoller | undefined {
    return this.#connections.get(name)?.poller;
  }

  evidence(name: string): TailnetEvidence & Pick<ReturnType<typeof readingsOf>, "routes"> {
    const unusable =
      name === defaultTailnetName ? undefined : tailnetProblem(name, this.#options.caches.tailnets.get(name));
    const { poller, problem = unusable } = this.#connections.get(name) ?? {};
    if (poller) return { name, unusable, ...readingsOf(name, poller) };
    const missing = problem && { unreadable: problem };
    return { name, unusable, devices: missing, services: missing, routes: missing, hostsOf: () => missing };
  }

  notices(name: string): Notice[] {
    const { poller, problem } = this.#connections.get(name) ?? {};
    const { unusable } = this.evidence(name);
    if (unusable) return [{ ...unusable, severity: "error", tailnet: name }];
    const problems = poller ? problemsOf(name, poller) : compact([problem]);
    return problems.map((each) => ({ ...each, severity: "warning", tailnet: name }));
  }

  unfollowHosts(tailnet: string, name: string): void {
    this.poller(tailnet)?.unfollowHosts(name);
    // A Service that has just taken the name over must be diagnosed again, so that it follows the name itself.
    this.#options.onResult(tailnet, { source: "hosts", name, changed: true });
  }

  /** Routes are polled only in the tailnets that are named here. */
  followRoutes(names: string[]): void {
    for (const [name, { poller }] of this.#connections)
      if (poller) poller.lists.routes.isFollowed = names.includes(name);
  }

  expire(now: number): void {
    for (const { poller } of this.#connections.values()) poller?.expire(now);
  }

  /** Follows the Tailnets and their Secrets. Returns whether any connection changed. */
  sync(): boolean {
    const { caches, config } = this.#options;
    const before = [...this.#connections.values()];
    if (!this.#connections.has(defaultTailnetName)) {
      const { loginUrl, federation } = config;
      const credentials = federation ? this.#credentialsFor({ loginUrl, ...federation }) : config.credentials;
      const poller = credentials && this.#startPoller(defaultTailnetName, loginUrl, credentials);
      this.#connections.set(defaultTailnetName, poller ? { poller } : { problem: noDefaultCredentials });
    }
    for (const [known, { poller }] of this.#connections) {
      if (known === defaultTailnetName || caches.tailnets.get(known)) continue;
      poller?.stop();
      this.#connections.delete(known);
    }
    for (const tailnet of caches.tailnets.list()) {
      const secret = caches.secrets.get(
        keyOf({ namespace: config.namespace, name: tailnet.spec.credentials.secretName }),
      );
      this.#update(tailnet.metadata.name, tailnetAccess(tailnet, credentialsIn(secret), config.namespace));
    }
    return (
      before.length !== this.#connections.size ||
      this.#connections.values().some((now) => !before.includes(now))
    );
  }

  #update(name: string, access: ReturnType<typeof tailnetAccess>): void {
    const known = this.#connections.get(name);
    if (isEqual(known?.access, access)) return;
    known?.poller?.stop();
    const connection =
      "problem" in access
        ? { problem: noCredentials(name, access.problem) }
        : { poller: this.#startPoller(name, access.loginUrl, this.#credentialsFor(access)) };
    this.#connections.set(name, { ...connection, access });
  }

  #credentialsFor(access: TailnetAccess): Credentials {
    const { kube, config } = this.#options;
    const account = { namespace: config.namespace, name: config.serviceAccount };
    return credentialsOf(access, (audience, signal) =>
      requestServiceAccountToken(kube, account, audience, { signal }),
    );
  }

  #startPoller(name: string, baseUrl: string, credentials: Credentials): TailnetPoller {
    const { config, signal, onResult } = this.#options;
    const client = new TailscaleClient({
      baseUrl,
      credentials,
      userAgent: "taildeck-console",
      onCall: ({ method, status }) => this.requests.inc({ tailnet: name, method, code: status ?? "" }),
    });
    const poller = new TailnetPoller({
      client,
      intervalMs: config.budget.intervalSeconds * 1000,
      requestsPerMinute: config.budget.requestsPerMinute,
      onResults(results) {
        for (const result of results) onResult(name, result);
      },
    });
    void poller.run(signal).then(() => client.close().catch(noop));
    return poller;
  }
}
