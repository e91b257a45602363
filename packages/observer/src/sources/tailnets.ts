import type { KubeClient } from "@taildeck/kube/client";
import { requestServiceAccountToken } from "@taildeck/kube/service-account-token";
import type { TailnetEvidence } from "@taildeck/reconcile/health/evidence";
import type { Problem } from "@taildeck/reconcile/health/finding";
import { tailnetProblem } from "@taildeck/reconcile/health/tailnet";
import { type TailnetAccess, tailnetAccess } from "@taildeck/reconcile/kinds/tailnet/credentials";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Credentials } from "@taildeck/tailscale/credentials";
import { isEqual } from "es-toolkit";
import { Counter } from "prom-client";
import { defaultTailnetName, type Notice } from "../views/rows.ts";
import type { Caches } from "./caches.ts";
import type { ObserverConfig } from "./config.ts";
import { type Observation, TailnetPoller } from "./poller.ts";
import { credentialsIn } from "./secrets.ts";
import { noCredentials, noDefaultCredentials } from "./tailnet-problems.ts";

/** From `spec.tailnet` to the name that people see. */
export const shownTailnet = (name: string): string => name || defaultTailnetName;

interface Connection {
  /** What it was made from; a change makes a new one. */
  access?: object;
  poller?: TailnetPoller;
  gap?: Problem;
  stop(): void;
}

export interface TailnetsOptions {
  kube: KubeClient;
  caches: Caches;
  config: ObserverConfig;
  signal: AbortSignal;
  onObservation(tailnet: string, observation: Observation): void;
}

/** A poller for each tailnet that there are credentials for. Tailnets go by the names that people see. */
export class Tailnets {
  /** In no registry: each reader of the metrics gets only the tailnets that they may see. */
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

  /** The default tailnet first. */
  get names(): string[] {
    return [...this.#connections.keys()].sort();
  }

  poller(name: string): TailnetPoller | undefined {
    return this.#connections.get(name)?.poller;
  }

  evidence(name: string): TailnetEvidence {
    const unusable =
      name === defaultTailnetName ? undefined : tailnetProblem(name, this.#options.caches.tailnets.get(name));
    const { poller, gap = unusable } = this.#connections.get(name) ?? {};
    const missing = gap && { gap };
    return {
      name,
      unusable,
      devices: poller ? poller.devices.reading : missing,
      services: poller ? poller.services.reading : missing,
      hostsOf: (service) => (poller ? poller.hostsOf(service) : missing),
    };
  }

  notices(name: string): Notice[] {
    const { poller, gap } = this.#connections.get(name) ?? {};
    const { unusable } = this.evidence(name);
    if (unusable) return [{ ...unusable, severity: "error", tailnet: name }];
    return (gap ? [gap] : (poller?.problems ?? [])).map((problem) => ({
      ...problem,
      severity: "warning",
      tailnet: name,
    }));
  }

  expire(now: number): void {
    for (const { poller } of this.#connections.values()) poller?.expire(now);
  }

  /** Follows the Tailnets and their Secrets. Returns whether any connection changed. */
  sync(): boolean {
    const { caches, config } = this.#options;
    const before = [...this.#connections.values()];
    const name = defaultTailnetName;
    if (!this.#connections.has(name)) {
      const { loginUrl, federation } = config;
      const credentials = federation ? this.#credentialsFor({ loginUrl, ...federation }) : config.credentials;
      this.#connections.set(
        name,
        credentials ? this.#connect(name, loginUrl, credentials) : unconnected(noDefaultCredentials),
      );
    }
    for (const [known, { stop }] of this.#connections) {
      if (known === name || caches.tailnets.get(known)) continue;
      stop();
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
    known?.stop();
    const connection =
      "problem" in access
        ? unconnected(noCredentials(name, access.problem))
        : this.#connect(name, access.loginUrl, this.#credentialsFor(access));
    this.#connections.set(name, { ...connection, access });
  }

  #credentialsFor(access: TailnetAccess): Credentials {
    const { kube, config } = this.#options;
    const account = { namespace: config.namespace, name: config.serviceAccount };
    return async (signal) =>
      "audience" in access
        ? {
            clientId: access.clientId,
            jwt: await requestServiceAccountToken(kube, account, access.audience, { signal }),
          }
        : access;
  }

  #connect(name: string, baseUrl: string, credentials: Credentials): Connection {
    const { config, signal, onObservation } = this.#options;
    const stopper = new AbortController();
    const poller = new TailnetPoller({
      name,
      baseUrl,
      credentials,
      budget: config.budget,
      onCall: ({ method, status }) => this.requests.inc({ tailnet: name, method, code: status ?? "" }),
      onObservation: (observation) => onObservation(name, observation),
    });
    void poller.run(AbortSignal.any([signal, stopper.signal]));
    return { poller, stop: () => stopper.abort() };
  }
}

function unconnected(gap: Problem): Connection {
  return { gap, stop: () => {} };
}
