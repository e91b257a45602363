import type { TailscaleClient } from "@taildeck/tailscale/client";
import { isEqual } from "es-toolkit";

/** Each costs a request in every poll. */
const maxNamesForOne = 50;

/** Who hosts the few Tailscale Services that somebody is waiting for. The list of Services does not say. */
export class ServiceHosts {
  readonly #namesByAsker = new Map<string, string[]>();
  /** Undefined until a name has been read. */
  #hosts = new Map<string, string[] | undefined>();

  /** Replaces the names that `asker` follows. True if one of them is new. */
  follow(asker: string, names: string[]): boolean {
    if (names.length) this.#namesByAsker.set(asker, names.slice(0, maxNamesForOne));
    else this.#namesByAsker.delete(asker);
    const before = this.#hosts;
    this.#hosts = new Map([...this.#namesByAsker.values()].flat().map((name) => [name, before.get(name)]));
    return this.#hosts.keys().some((name) => !before.has(name));
  }

  /** A line for each host and its state. Undefined while the first reading is awaited. */
  of(name: string): string[] | undefined {
    return this.#hosts.has(name) ? this.#hosts.get(name) : [];
  }

  /** Returns the names whose hosts have changed. A name that cannot be read keeps what it had. */
  async poll(client: TailscaleClient, signal: AbortSignal): Promise<string[]> {
    const changed: string[] = [];
    for (const name of [...this.#hosts.keys()]) {
      const hosts = await client.listServiceHosts(name, signal).then(
        (found) =>
          found
            .map(({ nodeId, approvalLevel, configured }) => `${nodeId} ${approvalLevel} ${configured}`)
            .sort(),
        () => this.#hosts.get(name) ?? [],
      );
      if (isEqual(hosts, this.of(name)) || !this.#hosts.has(name)) continue;
      this.#hosts.set(name, hosts);
      changed.push(name);
    }
    return changed;
  }
}
