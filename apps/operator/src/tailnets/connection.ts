import { changedKeys } from "@taildeck/reconcile/common";
import type { ProbeFailure } from "@taildeck/reconcile/kinds/tailnet";
import {
  type Device,
  isMachineName,
  isTailscaleError,
  monotonicNow,
  type PollResult,
  TailnetPoller,
  type TailscaleClient,
  type TailscaleService,
} from "@taildeck/tailscale";
import { difference, isEqual } from "es-toolkit";
import pLimit, { type LimitFunction } from "p-limit";

/** After this long, a write of another cluster that raced ours has landed. */
export const settleMs = 1_500;
/** Each followed name costs a request in every poll. */
const maxFollowedPerGroup = 50;

export type TailnetChange = { of: "access" } | { of: "service"; name: string } | { of: "device"; id: string };

type KnownDevice = Pick<Device, "nodeId" | "name" | "tags" | "addresses">;

interface ConnectionOptions {
  tailnet: string;
  client: TailscaleClient;
  loginUrl: string;
  pollMs: number;
  signal: AbortSignal;
  onChange: (change: TailnetChange) => void;
}

/** The operator's client for one tailnet, with a polled view of it that includes the operator's own writes. */
export class TailnetConnection {
  readonly tailnet: string;
  readonly client: TailscaleClient;
  readonly loginUrl: string;
  /** Runs a read together with the write that depends on it, so that reads do not run far ahead of their writes. */
  readonly limitConcurrency: LimitFunction;
  /** The lists that failed when they were last read. */
  failures: ProbeFailure[] = [];
  /**
   * What control said when it let the client sign in but not list Services, until a list succeeds.
   * No new name should be claimed meanwhile, since giving one up needs the same scope.
   */
  servicesRefusal: string | undefined;

  readonly #poller: TailnetPoller;
  readonly #onChange: ConnectionOptions["onChange"];
  readonly #firstPoll = Promise.withResolvers<void>();
  /** Resolves once the first poll has ended, whether or not it succeeded. */
  readonly polled = this.#firstPoll.promise;
  readonly #followedByGroup = new Map<string, string[]>();
  #services = new Map<string, TailscaleService>();
  #devices = new Map<string, KnownDevice>();
  #devicesByName = new Map<string, KnownDevice>();
  /** When each Service was last read or written by name. A list that was requested before then is out of date for it. */
  readonly #touchedAt = new Map<string, number>();
  #lastWriteAt = 0;

  constructor({ tailnet, client, loginUrl, pollMs, signal, onChange }: ConnectionOptions) {
    this.tailnet = tailnet;
    this.client = client;
    this.loginUrl = loginUrl;
    this.limitConcurrency = pLimit(client.concurrency);
    this.#onChange = onChange;
    this.#poller = new TailnetPoller({
      client,
      intervalMs: pollMs,
      onResults: (results) => this.#apply(results),
    });
    this.#poller.lists.keys.isFollowed = true;
    void this.#poller.run(signal).finally(this.#firstPoll.resolve);
  }

  get hasListedDevices(): boolean {
    return this.#devices.size > 0;
  }

  get hasListedServices(): boolean {
    return this.#poller.lists.services.reading !== undefined;
  }

  device(id: string): KnownDevice | undefined {
    return this.#devices.get(id);
  }

  /** Takes a MagicDNS name in lower case, without the final dot. */
  deviceNamed(name: string): KnownDevice | undefined {
    return this.#devicesByName.get(name);
  }

  /** Polls the hosts of these Tailscale Services, in place of those that the ProxyGroup named before. */
  followHosts(group: string, names: string[]): void {
    const followed = () => [...this.#followedByGroup.values()].flat();
    const before = followed();
    if (names.length) this.#followedByGroup.set(group, names.slice(0, maxFollowedPerGroup));
    else this.#followedByGroup.delete(group);
    for (const name of difference(before, followed())) this.#poller.unfollowHosts(name);
    for (const name of followed()) this.#poller.followHosts(name, "suspect");
  }

  /** Returns a line for each host and its state, or undefined while the first reading is awaited. */
  hostsOf(name: string): string[] | undefined {
    const polled = this.#poller.hostsOf(name);
    if (!polled && this.#followedByGroup.values().some((names) => names.includes(name))) return undefined;
    const hosts = polled?.reading?.value ?? [];
    return hosts
      .map(({ nodeId, approvalLevel, configured }) => `${nodeId} ${approvalLevel} ${configured}`)
      .sort();
  }

  /** The Service as last seen. That is enough to decide that nothing needs doing, but a write needs `readService`. */
  knownService(name: string): TailscaleService | undefined {
    return this.#services.get(name);
  }

  async readService(name: string, signal: AbortSignal): Promise<TailscaleService | undefined> {
    const service = await this.client.getService(name, signal).catch((error) => {
      if (isMachineName(error)) this.#remember(name, undefined);
      throw error;
    });
    this.#remember(name, service);
    return service;
  }

  /** The control API has no compare-and-swap, so every write is followed by a list that shows whether it was overwritten. */
  async writeService(service: TailscaleService, signal: AbortSignal): Promise<TailscaleService> {
    const stored = await this.client.putService(service, signal);
    this.#remember(service.name, stored);
    this.#lastWriteAt = monotonicNow();
    this.#poller.readAfter("services", settleMs);
    return stored;
  }

  async deleteService(name: string, signal: AbortSignal): Promise<void> {
    await this.client.deleteService(name, signal);
    this.#remember(name, undefined);
  }

  /** Stops polling. Passes that still have the connection may go on using its client. */
  close(): void {
    this.#poller.stop();
  }

  #remember(name: string, service: TailscaleService | undefined): void {
    this.#touchedAt.set(name, monotonicNow());
    if (service) this.#services.set(name, service);
    else this.#services.delete(name);
  }

  #apply(results: PollResult[]): void {
    for (const { source, name, changed } of results) {
      if (source === "devices" && changed) this.#applyDevices();
      if (source === "services") this.#applyServices();
      if (source !== "hosts" || !changed) continue;
      for (const each of name ? [name] : [...this.#followedByGroup.values()].flat())
        this.#onChange({ of: "service", name: each });
    }
    this.#applyFailures();
    this.#firstPoll.resolve();
  }

  #applyDevices(): void {
    const listed = this.#poller.lists.devices.reading?.value.values().toArray() ?? [];
    const devices = listed.map(({ nodeId, name, tags, addresses }) => ({ nodeId, name, tags, addresses }));
    const before = this.#devices;
    this.#devices = new Map(devices.map((device) => [device.nodeId, device]));
    this.#devicesByName = new Map(devices.map((device) => [device.name.toLowerCase(), device]));
    for (const id of changedKeys(before, this.#devices)) this.#onChange({ of: "device", id });
  }

  #applyServices(): void {
    const { reading, error } = this.#poller.lists.services;
    if (!reading || error) return;
    // A list that follows a write this closely may not show a write of another cluster that raced it.
    if (reading.sentAt - this.#lastWriteAt < settleMs / 2) this.#poller.readAfter("services", settleMs);
    const before = this.#services;
    this.#services = new Map(reading.value);
    for (const [name, at] of this.#touchedAt) {
      const newer = before.get(name);
      if (at < reading.sentAt) this.#touchedAt.delete(name);
      else if (newer) this.#services.set(name, newer);
      else this.#services.delete(name);
    }
    for (const name of changedKeys(before, this.#services)) this.#onChange({ of: "service", name });
  }

  #applyFailures(): void {
    const { devices, keys, services } = this.#poller.lists;
    const failures = [devices, keys, services].flatMap(({ name: scope, error }) => {
      const { atSignIn = false, isTransient = true } = isTailscaleError(error) ? error : {};
      return error ? { scope, cause: error.message, atSignIn, isTransient } : [];
    });
    // Keys are listed only to check the scope, which seldom changes while everything else works.
    keys.isFollowed = failures.length > 0;
    const ofServices = failures.find(({ scope }) => scope === "services");
    if (!ofServices?.atSignIn && !ofServices?.isTransient) this.servicesRefusal = ofServices?.cause;
    if (isEqual(failures, this.failures)) return;
    this.failures = failures;
    this.#onChange({ of: "access" });
  }
}
