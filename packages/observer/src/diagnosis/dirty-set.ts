import { type KindName, kinds } from "@taildeck/reconcile/kinds";
import type { PollResult } from "@taildeck/tailscale";

/** What has to be diagnosed again in the next round. */
export class DirtySet {
  everything = false;
  /** This is set every few seconds, for objects with a step under way that time alone can turn into a fault. */
  waiting = false;
  /** This covers every object that is not Healthy, because a newer reading can settle it even if nothing in it changed. */
  unsettled = false;
  /** A tailnet's devices were read. That affects every proxy, and the Services that depend on devices directly. */
  devices = false;
  /** The routes of a tailnet's devices were read. */
  routes = false;
  /** The keys of each kind's objects. */
  readonly objects = Object.fromEntries(kinds.map(({ name }) => [name, new Set()])) as Record<
    KindName,
    Set<string>
  >;
  /** The names of StatefulSets. */
  readonly proxies = new Set<string>();
  /** The tailnets whose Tailscale Services changed. */
  readonly tailnets = new Set<string>();
  /** The Tailscale Services whose hosts were read, or that a replica carries differently. */
  readonly published = new Set<string>();

  get isEmpty(): boolean {
    const flags = [this.everything, this.waiting, this.unsettled, this.devices, this.routes];
    const sets = [...Object.values(this.objects), this.proxies, this.tailnets, this.published];
    return !flags.includes(true) && sets.every(({ size }) => size === 0);
  }

  addPollResult(tailnet: string, { source, name, changed }: PollResult): void {
    if (source === "devices" || source === "routes") this[source] = true;
    else if (source === "hosts" && name) this.published.add(name);
    else if (changed) this.tailnets.add(tailnet);
    this.unsettled ||= source === "devices" || source === "services";
  }
}
