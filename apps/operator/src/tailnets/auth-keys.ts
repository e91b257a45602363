import { messageOf, WorkQueue } from "@taildeck/kube";
import { type Secret, secrets } from "@taildeck/reconcile/kubernetes";
import { authKeyOf, isPaused, keyDescription, keyMarkOf, planAuthKey } from "@taildeck/reconcile/proxy";
import { idOfKey } from "@taildeck/tailscale";
import type { OperatorReplica } from "../state/replica.ts";
import type { TailnetConnection } from "./connection.ts";
import type { Tailnets } from "./tailnets.ts";

const reissueEveryMs = 30_000;
/** An idle tailnet is still swept, because control may create a key for a former leader after our first sweep. */
const sweepIdleMs = 10 * 60_000;

export interface KeyRequest {
  connection: TailnetConnection;
  /** The name of the proxy's Pod. */
  name: string;
  tags: string[];
  configSecret?: Secret;
  stateSecret?: Secret;
  signal: AbortSignal;
}

type Save = (authKey: string | undefined) => Promise<unknown>;

/** Gives each proxy the auth key that its config should have, and revokes the keys that reached no proxy. */
export class AuthKeys {
  readonly #replica: OperatorReplica;
  readonly #tailnets: Tailnets;
  readonly #mark: string;
  /** Keys whose Secret could not be written. A retry before the next sweep uses them rather than making another. */
  readonly #unsaved = new Map<string, { connection: TailnetConnection; key: string }>();
  /** The calls under way that create a key and save it in a Secret. */
  readonly #deliveries = new Set<Promise<unknown>>();
  readonly #withdrawn = new Set<string | undefined>();
  readonly #recentlyReissued = new Set<string>();
  readonly #permittedTags = new WeakMap<TailnetConnection, Set<string>>();
  readonly #sweeps = new WorkQueue({
    name: "AuthKey",
    concurrency: 1,
    workerPoolOf: (tailnet) => tailnet,
    work: (tailnet) => this.#sweep(tailnet),
  });

  constructor(replica: OperatorReplica, tailnets: Tailnets) {
    this.#replica = replica;
    this.#tailnets = tailnets;
    this.#mark = keyMarkOf(replica.clusterUid, replica.cluster.namespace);
  }

  /** Sweeps each tailnet at the start, for keys that a crash left behind, and then in each poll period while it has keys of ours. */
  startSweeping(): WorkQueue {
    for (const name of this.#tailnets.names) this.#sweeps.add(name);
    this.#tailnets.onChange((name, change) => change.of === "access" && this.#sweepLater(name));
    this.#sweeps.start();
    return this.#sweeps;
  }

  /** Calls `save` with the key, or with none once the proxy has logged in. */
  async provide(request: KeyRequest, save: Save): Promise<void> {
    const { connection, name, tags } = request;
    const plan = planAuthKey(request.configSecret, request.stateSecret);
    const id = `${name} ${tags}`;
    // If the Secret has a key or a device, a write whose reply was lost has saved ours after all.
    const unsaved = this.#unsaved.get(id);
    this.#unsaved.delete(id);
    if (plan.action === "keep" || plan.action === "drop")
      return void (await save(plan.action === "keep" ? plan.key : undefined));

    const newKey = () =>
      (plan.action === "reissue" ? this.#reissue(request, plan.deadDevices) : this.#create(request)).catch(
        async (error) => {
          // The rest of its config must not go stale meanwhile.
          if (request.configSecret) await save(authKeyOf(request.configSecret));
          throw error;
        },
      );
    await this.#deliver(connection, async () => {
      const key =
        unsaved?.connection === connection && !this.#withdrawn.has(idOfKey(unsaved.key))
          ? unsaved.key
          : await newKey();
      await save(key).catch((error) => {
        this.#unsaved.set(id, { connection, key });
        throw error;
      });
    });
  }

  /** Throws if the tailnet's policy keeps these tags from the operator. Only making a key can tell. */
  async checkTags(connection: TailnetConnection, tags: string[], signal: AbortSignal): Promise<void> {
    const permitted = this.#permittedTags.get(connection) ?? new Set();
    if (permitted.has(String(tags))) return;
    await this.#deliver(connection, async () =>
      connection.client.revokeAuthKey(
        await this.#create({ connection, name: "tag check", tags, signal }),
        signal,
      ),
    );
    this.#permittedTags.set(connection, permitted.add(String(tags)));
  }

  async #deliver(connection: TailnetConnection, steps: () => Promise<void>): Promise<void> {
    const delivery = steps();
    this.#deliveries.add(delivery);
    await delivery.finally(() => {
      this.#deliveries.delete(delivery);
      this.#sweepLater(connection.tailnet);
    });
  }

  async #create({ connection, name, tags, signal }: KeyRequest): Promise<string> {
    const description = keyDescription(this.#mark, name);
    return (await connection.client.createAuthKey({ tags, description }, signal)).key;
  }

  async #reissue(request: KeyRequest, deadDevices: string[]): Promise<string> {
    const { connection, name, signal } = request;
    if (this.#recentlyReissued.has(name)) {
      throw new Error(
        `auth key re-issuance rate limit exceeded for Pod "${name}", will retry with backoff; its log says why it cannot log in`,
      );
    }
    for (const id of deadDevices) await connection.client.deleteDevice(id, signal);
    const key = await this.#create(request);
    this.#recentlyReissued.add(name);
    setTimeout(() => this.#recentlyReissued.delete(name), reissueEveryMs).unref();
    return key;
  }

  #sweepLater(tailnet: string): void {
    this.#sweeps.addAfter(tailnet, this.#replica.config.pollMs);
  }

  async #sweep(tailnet: string): Promise<void> {
    const { cluster, log, signal } = this.#replica;
    const connection = this.#tailnets.get(tailnet)?.connection;
    if (!connection) return;
    if (isPaused(cluster.tailnets.get(tailnet))) return this.#sweepLater(tailnet);
    try {
      const ours = (await connection.client.listKeys(signal)).filter(({ description }) =>
        description?.startsWith(this.#mark),
      );
      const unused = await this.#unusedOf(ours.map(({ id }) => id));
      for (const id of unused) {
        await connection.client.revokeKey(id, signal);
        log.info({ tailnet, id }, "revoked an auth key that no proxy holds");
      }
      if (unused.length === ours.length) return this.#sweeps.addAfter(tailnet, sweepIdleMs);
    } catch (error) {
      // The tailnet's own state reports an outage or a missing scope.
      log.debug({ tailnet, cause: messageOf(error) }, "cannot sweep unused auth keys");
    }
    this.#sweepLater(tailnet);
  }

  async #unusedOf(ids: string[]): Promise<string[]> {
    const { kube, cluster, signal } = this.#replica;
    const notAmong = (keys: (string | undefined)[]) => {
      const inUse = new Set(keys.map((key) => key && idOfKey(key)));
      return ids.filter((id) => !inUse.has(id));
    };
    if (notAmong(cluster.secrets.list().map(authKeyOf)).length === 0) return [];
    // From here on no retry takes one of them, so only the deliveries under way can still save one.
    for (const id of ids) this.#withdrawn.add(id);
    await Promise.allSettled(this.#deliveries);
    for (const [id, { key }] of this.#unsaved)
      if (this.#withdrawn.has(idOfKey(key))) this.#unsaved.delete(id);
    for (const id of ids) this.#withdrawn.delete(id);
    // The Secrets are listed afresh, because the cache may lag behind a write whose reply was lost.
    const { items } = await kube.list(
      secrets,
      { namespace: cluster.namespace },
      { signal, transform: authKeyOf },
    );
    return notAmong(items);
  }
}
