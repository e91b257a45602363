import { setTimeout as delay } from "node:timers/promises";
import { isKubeError, KubeClient, type Log, loadKubeConfig, messageOf } from "@taildeck/kube";
import {
  type Caches,
  createCaches,
  findOperator,
  type Operator,
  readObserverConfig,
} from "@taildeck/observer";
import { noop, uniq } from "es-toolkit";
import type { ClusterOptions } from "./command.ts";

type Cache = Caches[keyof Caches];

/** A cache warns only about retries, and a command that reads the cluster once makes none. */
export const log: Log = {
  debug: noop,
  warn: noop,
  error: (fields, message) => console.error(message, fields),
};

/** The cluster of the kubeconfig, read with its user's own rights. */
export class Cluster implements AsyncDisposable {
  readonly context: string;
  /** The operator's namespace. */
  readonly namespace: string;
  readonly kube: KubeClient;
  /** The caches are empty until `read` fills them. */
  readonly caches: Caches;
  readonly #closing = new AbortController();
  readonly signal = this.#closing.signal;

  constructor({ context, operatorNamespace }: ClusterOptions) {
    const config = loadKubeConfig(context);
    this.context = config.getCurrentContext();
    this.namespace = operatorNamespace;
    this.kube = new KubeClient(config, "taildeck-cli");
    this.caches = createCaches(this.kube, readObserverConfig({ OPERATOR_NAMESPACE: operatorNamespace }), log);
  }

  /** Fills the caches once. Throws unless each was filled, is optional, or is of a kind without a CRD. */
  async read(needed: readonly (keyof Caches)[], optional: (keyof Caches)[] = []): Promise<void> {
    const caches = [...needed, ...optional].map((name) => this.caches[name]);
    const done = new AbortController();
    for (const cache of caches) void cache.run(done.signal);
    while (!caches.every(({ lastContact, failure }) => lastContact || failure)) await delay(20);
    done.abort();
    this.assertRead(needed.map((name) => this.caches[name]));
  }

  assertRead(caches: Cache[]): void {
    const unread = caches.filter(({ lastContact, failure }) => !lastContact && !isKubeError(failure, 404));
    const broken = unread.find(({ failure }) => !isKubeError(failure, 403));
    if (broken) {
      throw new Error(
        `cannot read the cluster of the context "${this.context}": ${messageOf(broken.failure)}. Check that kubectl can.`,
      );
    }
    if (unread.length === 0) return;
    const kinds = uniq(unread.map(({ resource }) => resource.plural)).join(", ");
    throw new Error(
      `the user of the context "${this.context}" may not list ${kinds}. docs/cli.md lists the rights that this command needs.`,
    );
  }

  /**
   * Throws if there is no operator, since every answer would then be wrong. The official operator's ID is known
   * only once the Secrets have been read.
   */
  async operator(): Promise<Operator & Required<Pick<Operator, "settings">>> {
    await this.read(["deployments", "configMaps"]);
    const { settings, ...operator } = findOperator(this.caches, this.namespace);
    if (settings) return { ...operator, settings };
    throw new Error(
      `no operator has run in the namespace "${this.namespace}" of the context "${this.context}". Name its namespace with --operator-namespace, or check its log.`,
    );
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#closing.abort();
    await this.kube.close();
  }
}
