import type { KubeClient } from "@taildeck/kube/client";
import { requestServiceAccountToken } from "@taildeck/kube/service-account-token";
import { defaultTailnet } from "@taildeck/reconcile/common/names";
import {
  type TailnetAccess,
  type TailnetProblem,
  tailnetAccess,
} from "@taildeck/reconcile/kinds/tailnet/credentials";
import { isRejected } from "@taildeck/reconcile/kinds/tailnet/status";
import { isDeleting } from "@taildeck/reconcile/kubernetes/objects";
import { isPaused } from "@taildeck/reconcile/proxy/pause";
import type { TailscaleClient, TailscaleClientOptions } from "@taildeck/tailscale/client";
import type { Credentials } from "@taildeck/tailscale/credentials";
import { isEqual } from "es-toolkit";
import type { Logger } from "pino";
import type { Config } from "../config.ts";
import type { OperatorReplica } from "../context.ts";
import { controlCalls } from "../runtime/metrics.ts";
import type { Cluster } from "../state/cluster.ts";
import { type LinkChange, TailnetLink } from "./link.ts";

interface Entry {
  /** The last that was complete. */
  access?: TailnetAccess;
  link?: TailnetLink;
  problem?: TailnetProblem;
}

export type Connect = (options: TailscaleClientOptions) => TailscaleClient;

type Listener = (tailnet: string, change: LinkChange) => void;

/** A link for the operator's own tailnet and for each Tailnet, renewed whenever its spec or Secret changes. */
export class Tailnets {
  readonly own: TailnetLink;
  readonly #entries = new Map<string, Entry>();
  readonly #listeners: Listener[] = [];
  readonly #config: Config;
  readonly #kube: KubeClient;
  readonly #cluster: Cluster;
  readonly #log: Logger;
  readonly #signal: AbortSignal;
  readonly #connect: Connect;

  constructor({ config, kube, cluster, log, signal }: OperatorReplica, connect: Connect) {
    this.#connect = connect;
    this.#config = config;
    this.#kube = kube;
    this.#cluster = cluster;
    this.#log = log;
    this.#signal = signal;
    this.own = this.#open(defaultTailnet, config.settings.loginUrl, config.credentials);
    this.#entries.set(defaultTailnet, { link: this.own });

    for (const { metadata } of cluster.tailnets.list()) this.#refresh(metadata.name);
    signal.addEventListener("abort", () => {
      for (const { link } of this.#entries.values()) link?.close();
    });
    cluster.tailnets.onChange(({ object }) => this.#refresh(object.metadata.name));
    cluster.secrets.onChange(({ object }) => {
      for (const { metadata } of cluster.tailnetsBySecret(object.metadata.name)) this.#refresh(metadata.name);
    });
  }

  /** The default tailnet's too. */
  get names(): string[] {
    return [...this.#entries.keys()];
  }

  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Undefined if there is no such Tailnet. */
  get(name: string): Pick<Entry, "link" | "problem"> | undefined {
    return this.#entries.get(name);
  }

  /** The link to make things with, or why there is none. A tailnet that is merely out of reach is still worth a try. */
  async usable(name: string): Promise<TailnetLink | string> {
    const link = this.get(name)?.link;
    if (!link) return `client not found: ${name}`;
    if (name === defaultTailnet) return link;
    await link.polled;
    return isRejected(link.failures) ? `tailnet not ready: ${name}` : link;
  }

  /** The link to remove things with. Undefined if the Tailnet was deleted by force, so that waiting is pointless. */
  forCleanup(name: string): TailnetLink | undefined {
    const entry = this.get(name);
    if (isPaused(this.#cluster.tailnets.get(name))) throw new Error(`Tailnet "${name}" is paused`);
    if (entry && !entry.link)
      throw new Error(
        `Tailnet "${name}" is not usable: ${entry.problem?.problem}; cleanup needs its credentials, so restore them`,
      );
    return entry?.link;
  }

  #refresh(name: string): void {
    const before = this.#entries.get(name);
    const after = this.#nextEntry(name, before);
    if (after) this.#entries.set(name, after);
    else this.#entries.delete(name);
    if (after?.link !== before?.link) before?.link?.close();
    if (after?.link !== before?.link || !isEqual(after?.problem, before?.problem))
      this.#emit(name, { of: "probes" });
  }

  #nextEntry(name: string, before: Entry | undefined): Entry | undefined {
    const tailnet = this.#cluster.tailnets.get(name);
    if (!tailnet) return undefined;
    const secret = this.#cluster.secrets.get(this.#cluster.keyOf(tailnet.spec.credentials.secretName));
    let access = tailnetAccess(tailnet, secret, this.#cluster.namespace);
    if ("problem" in access) {
      // `kubectl delete -f` takes a Tailnet's Secret with it, while its users still have to clean up.
      if (!isDeleting(tailnet) || !before?.access) return { problem: access, access: before?.access };
      access = before.access;
    }
    return before?.link && isEqual(access, before.access)
      ? before
      : { access, link: this.#open(name, access.loginUrl, this.#credentials(access)) };
  }

  #credentials(access: TailnetAccess): Credentials {
    const { clientId } = access;
    if ("clientSecret" in access) return async () => ({ clientId, clientSecret: access.clientSecret });
    const account = { namespace: this.#cluster.namespace, name: this.#config.serviceAccountName };
    return async (signal) => ({
      clientId,
      jwt: await requestServiceAccountToken(this.#kube, account, access.audience, { signal }),
    });
  }

  #open(tailnet: string, loginUrl: string, credentials: Credentials): TailnetLink {
    const { concurrency, pollMs } = this.#config;
    const client = this.#connect({
      baseUrl: loginUrl,
      credentials,
      concurrency,
      userAgent: "taildeck-operator",
      onCall: ({ method, status }) => controlCalls.inc({ tailnet, method, code: status ?? "" }),
    });
    const link = new TailnetLink({
      tailnet,
      client,
      loginUrl,
      pollMs,
      signal: this.#signal,
      onChange: (change) => {
        if (change.of === "probes")
          this.#log[link.failures.length ? "warn" : "info"](
            { tailnet, failures: link.failures },
            "the tailnet's state changed",
          );
        this.#emit(tailnet, change);
      },
    });
    return link;
  }

  #emit(tailnet: string, change: LinkChange): void {
    for (const listener of this.#listeners) listener(tailnet, change);
  }
}
