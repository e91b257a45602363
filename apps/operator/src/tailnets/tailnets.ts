import { requestServiceAccountToken } from "@taildeck/kube";
import { defaultTailnet } from "@taildeck/reconcile/common";
import {
  isRejected,
  type TailnetAccess,
  type TailnetProblem,
  tailnetAccess,
} from "@taildeck/reconcile/kinds/tailnet";
import { isDeleting } from "@taildeck/reconcile/kubernetes";
import { isPaused } from "@taildeck/reconcile/proxy";
import {
  type Credentials,
  credentialsOf,
  type TailscaleClient,
  type TailscaleClientOptions,
} from "@taildeck/tailscale";
import { isEqual } from "es-toolkit";
import { Counter } from "prom-client";
import type { OperatorReplica } from "../state/replica.ts";
import { type TailnetChange, TailnetConnection } from "./connection.ts";

export const controlCalls = new Counter({
  name: "taildeck_control_api_requests_total",
  help: "Requests to Tailscale's control API. The default tailnet's name is empty, and so is the code when no answer came.",
  labelNames: ["tailnet", "method", "code"],
  registers: [],
});

interface Entry {
  /** The last login URL and credentials that were complete. */
  access?: TailnetAccess;
  connection?: TailnetConnection;
  problem?: TailnetProblem;
}

export type Connect = (options: TailscaleClientOptions) => TailscaleClient;

type Listener = (tailnet: string, change: TailnetChange) => void;

/** A connection for the operator's own tailnet and for each Tailnet, renewed whenever its spec or Secret changes. */
export class Tailnets {
  readonly #entries = new Map<string, Entry>();
  readonly #listeners: Listener[] = [];
  readonly #replica: OperatorReplica;
  readonly #connect: Connect;

  constructor(replica: OperatorReplica, connect: Connect) {
    const { config, cluster } = replica;
    this.#connect = connect;
    this.#replica = replica;
    const connection = this.#open(defaultTailnet, config.settings.loginUrl, config.credentials);
    this.#entries.set(defaultTailnet, { connection });

    for (const { metadata } of cluster.tailnets.list()) this.#refresh(metadata.name);
    cluster.tailnets.onChange(({ object }) => this.#refresh(object.metadata.name));
    const tailnetsBySecret = cluster.tailnets.index(({ spec }) => [spec.credentials.secretName]);
    cluster.secrets.onChange(({ object }) => {
      for (const { metadata } of tailnetsBySecret(object.metadata.name)) this.#refresh(metadata.name);
    });
  }

  /** The names of all tailnets, the default one included. */
  get names(): string[] {
    return [...this.#entries.keys()];
  }

  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** This returns undefined if there is no such Tailnet. */
  get(name: string): Pick<Entry, "connection" | "problem"> | undefined {
    return this.#entries.get(name);
  }

  /** Returns the connection to create things with, or why there is none. A tailnet that is only unreachable still gets one. */
  async usable(name: string): Promise<TailnetConnection | string> {
    const connection = this.get(name)?.connection;
    if (!connection) return `client not found: ${name}`;
    if (name === defaultTailnet) return connection;
    await connection.polled;
    return isRejected(connection.failures) ? `tailnet not ready: ${name}` : connection;
  }

  /** Returns the connection to remove things with, or undefined if the Tailnet was deleted by force and waiting is pointless. */
  forCleanup(name: string): TailnetConnection | undefined {
    const entry = this.get(name);
    if (isPaused(this.#replica.cluster.tailnets.get(name))) throw new Error(`Tailnet "${name}" is paused`);
    if (entry && !entry.connection)
      throw new Error(
        `Tailnet "${name}" is not usable: ${entry.problem?.problem}; cleanup needs its credentials, so restore them`,
      );
    return entry?.connection;
  }

  #refresh(name: string): void {
    const before = this.#entries.get(name);
    const after = this.#nextEntry(name, before);
    if (after) this.#entries.set(name, after);
    else this.#entries.delete(name);
    if (after?.connection !== before?.connection) before?.connection?.close();
    if (after?.connection !== before?.connection || !isEqual(after?.problem, before?.problem))
      this.#emit(name, { of: "access" });
  }

  #nextEntry(name: string, before: Entry | undefined): Entry | undefined {
    const { cluster, config, kube } = this.#replica;
    const tailnet = cluster.tailnets.get(name);
    if (!tailnet) return undefined;
    const secret = cluster.secrets.get(cluster.keyOf(tailnet.spec.credentials.secretName));
    let access = tailnetAccess(tailnet, secret, cluster.namespace);
    if ("problem" in access) {
      // `kubectl delete -f` takes a Tailnet's Secret with it, while its users still have to clean up.
      if (!isDeleting(tailnet) || !before?.access) return { problem: access, access: before?.access };
      access = before.access;
    }
    if (before?.connection && isEqual(access, before.access)) return before;
    const account = { namespace: cluster.namespace, name: config.serviceAccountName };
    const credentials = credentialsOf(access, (audience, signal) =>
      requestServiceAccountToken(kube, account, audience, { signal }),
    );
    return { access, connection: this.#open(name, access.loginUrl, credentials) };
  }

  #open(tailnet: string, loginUrl: string, credentials: Credentials): TailnetConnection {
    const { config, log, signal } = this.#replica;
    const client = this.#connect({
      baseUrl: loginUrl,
      credentials,
      concurrency: config.concurrency,
      userAgent: "taildeck-operator",
      onCall: ({ method, status }) => controlCalls.inc({ tailnet, method, code: status ?? "" }),
    });
    const connection = new TailnetConnection({
      tailnet,
      client,
      loginUrl,
      pollMs: config.pollMs,
      signal,
      onChange: (change) => {
        const { failures } = connection;
        if (change.of === "access")
          log[failures.length ? "warn" : "info"]({ tailnet, failures }, "the tailnet's state changed");
        this.#emit(tailnet, change);
      },
    });
    return connection;
  }

  #emit(tailnet: string, change: TailnetChange): void {
    for (const listener of this.#listeners) listener(tailnet, change);
  }
}
