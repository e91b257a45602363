import { setTimeout as delay } from "node:timers/promises";
import { keyOf, type Lease, leases, type ObjectName, type StringMap } from "@taildeck/reconcile/kubernetes";
import type { KubeClient } from "./client.ts";
import { isKubeError, messageOf } from "./errors.ts";
import type { Informer } from "./informer.ts";
import type { Log } from "./log.ts";

/** How often a standby looks at its cache, which costs the API server nothing. */
const lookEveryMs = 100;
const releaseDeadlineMs = 2_000;

export interface ElectionOptions {
  lease: ObjectName;
  /** A name that no two live processes share, such as the Pod's. A restarted process takes its Lease back at once. */
  candidate: string;
  /** The duration of the Lease. */
  seconds: number;
  /** These are written to the Lease with every renewal. */
  annotations: () => StringMap;
  log: Log;
}

/** A Lease's times must have six decimals. */
const microTime = (): string => new Date().toISOString().replace("Z", "000Z");

/** Leader election on a Lease. It compares no two machines' clocks: a holder is dead once its Lease has stood still for its duration. */
export class Election {
  readonly #client: KubeClient;
  readonly #options: ElectionOptions;
  readonly #identity: string;
  /** The Lease as this process last wrote it. */
  #lease: Lease | undefined;
  #leadsUntil = 0;

  /** The client must be one that may write while this process does not lead. */
  constructor(client: KubeClient, options: ElectionOptions) {
    this.#client = client;
    this.#options = options;
    this.#identity = `${options.candidate}_${crypto.randomUUID()}`;
  }

  /** This reads the clock and needs no timer, so it is already false when a process resumes after a long freeze. */
  get isLeading(): boolean {
    return performance.now() < this.#leadsUntil;
  }

  /** Resolves once this process leads. Until then, `onStandby` is called with each new holder of the Lease. */
  async win(cache: Informer<Lease>, onStandby: (holder: string) => void, signal: AbortSignal): Promise<void> {
    let seen: Lease | undefined;
    let rival: { identity: string; expiresAt: number } | undefined;
    for (; ; await delay(lookEveryMs, undefined, { signal })) {
      const lease = cache.get(keyOf(this.#options.lease));
      // The holder of a deleted Lease goes on leading until the Lease would have expired, so it is still waited for.
      if (lease && lease.metadata.resourceVersion !== seen?.metadata.resourceVersion) {
        const { holderIdentity: identity, leaseDurationSeconds = this.#options.seconds } = lease.spec ?? {};
        const isRival = identity && !identity.startsWith(`${this.#options.candidate}_`);
        if (isRival && identity !== rival?.identity) onStandby(identity);
        rival = isRival
          ? { identity, expiresAt: performance.now() + leaseDurationSeconds * 1000 }
          : undefined;
        seen = lease;
      }
      if (rival && performance.now() < rival.expiresAt) continue;
      try {
        return await this.#claim(lease, signal);
      } catch (error) {
        if (signal.aborted || isKubeError(error, 401, 403)) throw error;
        if (!isKubeError(error, 409)) this.#warn("cannot take the Lease; retrying", error);
        await delay(this.#retryMs, undefined, { signal });
      }
    }
  }

  /** Renews the Lease until it is lost, and resolves with its new holder. In an outage it stops leading but keeps trying. */
  async keep(signal: AbortSignal): Promise<string> {
    for (;;) {
      await delay(this.#retryMs, undefined, { signal });
      try {
        const newHolder = await this.#renew(signal);
        if (newHolder !== undefined) return newHolder;
      } catch (error) {
        signal.throwIfAborted();
        this.#warn("cannot renew the Lease; retrying", error);
      }
    }
  }

  /** Lets a standby take over at once. Call it after the last write, and after `keep` has ended. */
  async resign(): Promise<void> {
    if (!this.#lease) return;
    this.#leadsUntil = 0;
    const signal = AbortSignal.timeout(releaseDeadlineMs);
    try {
      // The Lease is read again, since an aborted renewal may have been stored.
      const lease = await this.#client.get(leases, this.#options.lease, { signal });
      if (lease?.spec?.holderIdentity !== this.#identity) return;
      await this.#client.replace(
        leases,
        { ...lease, spec: { ...lease.spec, holderIdentity: "" } },
        { signal },
      );
    } catch (error) {
      this.#warn("cannot release the Lease; it will expire", error);
    }
  }

  /** A 15 s Lease is renewed every 2 s and leads for 10 s after each renewal, as in Kubernetes' own controllers. */
  get #retryMs(): number {
    return (this.#options.seconds * 2000) / 15;
  }

  get #termMs(): number {
    return (this.#options.seconds * 2000) / 3;
  }

  async #renew(signal: AbortSignal): Promise<string | undefined> {
    try {
      return void (await this.#claim(this.#lease, signal));
    } catch (error) {
      if (!isKubeError(error, 404, 409)) throw error;
    }
    // Someone took, edited or deleted it, or a renewal landed whose reply was lost.
    const lease = await this.#client.get(leases, this.#options.lease, { signal });
    // If the Lease is gone and our term is over, another process may have led in between.
    const isOurs = lease ? lease.spec?.holderIdentity === this.#identity : this.isLeading;
    if (isOurs) return void (await this.#claim(lease, signal));
    this.#leadsUntil = 0;
    this.#lease = undefined;
    return lease?.spec?.holderIdentity || "nobody";
  }

  /** Fails as a conflict unless the Lease is still `current`. */
  async #claim(current: Lease | undefined, stop: AbortSignal): Promise<void> {
    const { lease, seconds, annotations } = this.#options;
    const askedAt = performance.now();
    const now = microTime();
    const isRenewal = current?.spec?.holderIdentity === this.#identity;
    const next: Lease = {
      metadata: {
        ...lease,
        ...current?.metadata,
        annotations: { ...current?.metadata.annotations, ...annotations() },
      },
      spec: {
        ...(isRenewal
          ? current.spec
          : { acquireTime: now, leaseTransitions: (current?.spec?.leaseTransitions ?? -1) + 1 }),
        holderIdentity: this.#identity,
        leaseDurationSeconds: seconds,
        renewTime: now,
      },
    };
    // The deadline is half a term, so that a call which hangs leaves time for another.
    const signal = AbortSignal.any([stop, AbortSignal.timeout(Math.ceil(this.#termMs / 2))]);
    this.#lease = await (current
      ? this.#client.replace(leases, next, { signal })
      : this.#client.create(leases, next, { signal }));
    this.#leadsUntil = askedAt + this.#termMs;
  }

  #warn(message: string, error: unknown): void {
    this.#options.log.warn({ lease: this.#options.lease.name, cause: messageOf(error) }, message);
  }
}
