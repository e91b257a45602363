import { messageOf } from "@taildeck/kube/errors";
import { WorkQueue } from "@taildeck/kube/work-queue";
import type { ProbeFailure } from "@taildeck/reconcile/kinds/tailnet/status";
import type { TaggedDevice } from "@taildeck/reconcile/proxy/device-tags";
import type { TailscaleClient } from "@taildeck/tailscale/client";
import { isMachineName, isTailscaleError } from "@taildeck/tailscale/errors";
import type { Device, TailscaleService } from "@taildeck/tailscale/models";
import { isEqual, union } from "es-toolkit";
import pLimit, { type LimitFunction } from "p-limit";
import { ServiceHosts } from "./hosts.ts";

/** Long enough for a write of another cluster that raced ours to have landed. */
export const settleMs = 1_500;
const retryProbeMs = 5_000;

export type LinkChange = { of: "probes" } | { of: "service"; name: string } | { of: "device"; id: string };

type Peer = Pick<Device, "nodeId" | "addresses">;

interface LinkOptions {
  tailnet: string;
  client: TailscaleClient;
  loginUrl: string;
  pollMs: number;
  signal: AbortSignal;
  onChange: (change: LinkChange) => void;
}

function changedKeys<T>(before: Map<string, T>, after: Map<string, T>): string[] {
  return union([...before.keys()], [...after.keys()]).filter(
    (key) => !isEqual(before.get(key), after.get(key)),
  );
}

/** One tailnet: its client, and a periodic view that tells what has drifted at a cost of two calls, however many Services there are. */
export class TailnetLink {
  readonly tailnet: string;
  readonly client: TailscaleClient;
  readonly loginUrl: string;
  /** Runs a read and the write that rests on it in one turn, so that reads do not run far ahead of their writes. */
  readonly inOneTurn: LimitFunction;
  /** From the last poll. */
  failures: ProbeFailure[] = [];
  /**
   * What control said when it let the client sign in but not list Services, until a list succeeds.
   * No new name should be claimed meanwhile, since giving one up needs the same scope.
   */
  servicesRefusal: string | undefined;

  readonly #options: LinkOptions;
  readonly #polls = new WorkQueue({
    concurrency: 3,
    work: (job) => {
      if (job === "hosts") return this.#pollHosts();
      return job === "all" ? this.#pollAll() : this.#recheck();
    },
  });
  readonly #firstPoll = Promise.withResolvers<void>();
  readonly #hosts = new ServiceHosts();
  #services = new Map<string, TailscaleService>();
  #devices = new Map<string, TaggedDevice & Pick<Device, "addresses">>();
  #devicesByName = new Map<string, Peer>();
  /** When we last read or wrote a name by itself. A list that started earlier knows less. */
  readonly #touchedAt = new Map<string, number>();
  #listedAt = 0;
  #lastWriteAt = 0;

  constructor(options: LinkOptions) {
    this.tailnet = options.tailnet;
    this.client = options.client;
    this.loginUrl = options.loginUrl;
    this.inOneTurn = pLimit(options.client.concurrency);
    this.#options = options;
    this.#polls.add("all");
    this.#polls.start();
  }

  /** Resolves once the first poll has ended, well or not. */
  get polled(): Promise<void> {
    return this.#firstPoll.promise;
  }

  device(id: string): TaggedDevice | undefined {
    return this.#devices.get(id);
  }

  /** By MagicDNS name, in lower case and without the final dot. */
  deviceNamed(name: string): Peer | undefined {
    return this.#devicesByName.get(name);
  }

  /** Has the hosts of these Tailscale Services polled too, in place of those that `asker` named before. */
  followHosts(asker: string, names: string[]): void {
    if (this.#hosts.follow(asker, names)) this.#polls.add("hosts");
  }

  hostsOf(name: string): string[] | undefined {
    return this.#hosts.of(name);
  }

  /** As last seen. Good for deciding that nothing needs doing; a write needs `readService`. */
  knownService(name: string): TailscaleService | undefined {
    return this.#services.get(name);
  }

  get hasListedDevices(): boolean {
    return this.#devices.size > 0;
  }

  get hasListedServices(): boolean {
    return this.#listedAt > 0;
  }

  async readService(name: string, signal: AbortSignal): Promise<TailscaleService | undefined> {
    const service = await this.client.getService(name, signal).catch((error) => {
      if (isMachineName(error)) this.#remember(name, undefined);
      throw error;
    });
    this.#remember(name, service);
    return service;
  }

  /** The control API has no compare-and-swap, so every write is followed by a list that shows whether it held. */
  async writeService(service: TailscaleService, signal: AbortSignal): Promise<TailscaleService> {
    const stored = await this.client.putService(service, signal);
    this.#remember(service.name, stored);
    this.#lastWriteAt = performance.now();
    this.#polls.addAfter("recheck", settleMs);
    return stored;
  }

  async deleteService(name: string, signal: AbortSignal): Promise<void> {
    await this.client.deleteService(name, signal);
    this.#remember(name, undefined);
  }

  /** Stops polling. Passes that still hold the link may go on using its client. */
  close(): void {
    void this.#polls.stop();
  }

  #remember(name: string, service: TailscaleService | undefined): void {
    this.#touchedAt.set(name, performance.now());
    if (service) this.#services.set(name, service);
    else this.#services.delete(name);
  }

  async #pollAll(): Promise<void> {
    const { signal, pollMs, onChange } = this.#options;
    const probe = (scope: ProbeFailure["scope"], call: Promise<unknown> | false): Promise<ProbeFailure[]> =>
      Promise.resolve(call).then(
        () => [],
        (error) => {
          const { atSignIn = false, isTransient = true } = isTailscaleError(error) ? error : {};
          return [{ scope, cause: messageOf(error), atSignIn, isTransient }];
        },
      );
    // Only whether listing keys is allowed matters, and that seldom changes.
    const probesKeys = !this.hasListedServices || this.failures.length > 0;
    const probes = [
      probe("devices", this.#listDevices()),
      probe("keys", probesKeys && this.client.listKeys(signal)),
      probe("services", this.#listServices()),
    ];
    const failures = (await Promise.all(probes)).flat();

    if (failures.some(({ isTransient }) => !isTransient)) this.client.forgetToken();
    const hasChanged = !isEqual(failures, this.failures);
    this.failures = failures;
    const ofServices = failures.find(({ scope }) => scope === "services");
    if (!ofServices || !(ofServices.atSignIn || ofServices.isTransient))
      this.servicesRefusal = ofServices?.cause;
    this.#firstPoll.resolve();
    if (failures.length === 0) this.#polls.add("hosts");
    if (hasChanged) onChange({ of: "probes" });
    this.#polls.addAfter("all", failures.length && hasChanged ? Math.min(retryProbeMs, pollMs) : pollMs);
  }

  async #pollHosts(): Promise<void> {
    const { signal, onChange } = this.#options;
    for (const name of await this.#hosts.poll(this.client, signal)) onChange({ of: "service", name });
  }

  async #recheck(): Promise<void> {
    if (performance.now() - this.#lastWriteAt < settleMs / 2) this.#polls.addAfter("recheck", settleMs);
    // The next poll reports the failure, and does this job too.
    await this.#listServices().catch(() => {});
  }

  async #listDevices(): Promise<void> {
    const devices = await this.client.listDevices(this.#options.signal);
    const before = this.#devices;
    this.#devices = new Map(
      devices.map(({ nodeId, name, tags, addresses }) => [nodeId, { name, tags, addresses }]),
    );
    this.#devicesByName = new Map(
      devices.map(({ nodeId, name, addresses }) => [name.toLowerCase(), { nodeId, addresses }]),
    );
    for (const id of changedKeys(before, this.#devices)) this.#options.onChange({ of: "device", id });
  }

  async #listServices(): Promise<void> {
    const startedAt = performance.now();
    const services = await this.client.listServices(this.#options.signal);
    if (startedAt < this.#listedAt) return;
    const before = this.#services;
    const after = new Map(services.map((service) => [service.name, service]));
    for (const [name, at] of this.#touchedAt) {
      const newer = before.get(name);
      if (at < startedAt) this.#touchedAt.delete(name);
      else if (newer) after.set(name, newer);
      else after.delete(name);
    }
    this.#services = after;
    this.#listedAt = startedAt;
    for (const name of changedKeys(before, after)) this.#options.onChange({ of: "service", name });
  }
}
