import { setTimeout as delay } from "node:timers/promises";
import { endpointSlices, services } from "@taildeck/reconcile/internal/kubernetes/resources";
import { parseKey } from "@taildeck/reconcile/kubernetes";
import type { Cluster } from "../../support/cluster.ts";
import { backendsOf, type Fleet, inParallel } from "./fleet.ts";

const unrelatedPerSecond = 10;

/** Keeps a cluster changing. New Services have new names, so that whatever is kept by name and never freed shows. */
export class Churn {
  readonly #cluster: Cluster;
  readonly #fleet: Fleet;
  readonly #published: string[];
  readonly #unrelated: string[];
  #step = 0;

  constructor(cluster: Cluster, fleet: Fleet, published: string[], unrelated: string[]) {
    this.#cluster = cluster;
    this.#fleet = fleet;
    this.#published = [...published];
    this.#unrelated = unrelated;
  }

  /** Each second one HA Service gives way to a new one, and ten unrelated ones change along with their endpoints. */
  async run(seconds: number, afterEach: () => void): Promise<void> {
    for (let left = seconds; left > 0; left--) {
      await Promise.all([this.#replaceOne(), this.#editUnrelated(), delay(1_000)]);
      this.#step++;
      afterEach();
    }
  }

  /** Proves that the operator kept up. */
  settled(): Promise<void> {
    return this.#fleet.expectAddresses(this.#published);
  }

  async #replaceOne(): Promise<void> {
    const [oldest, newest] = [this.#published.shift(), `bench/churn-${this.#step}`];
    this.#published.push(newest);
    await this.#cluster.delete(services, oldest);
    await this.#cluster.delete(endpointSlices, oldest);
    await this.#fleet.add([newest], "ingress");
  }

  async #editUnrelated(): Promise<void> {
    const { kube } = this.#cluster;
    const first = (this.#step * unrelatedPerSecond) % this.#unrelated.length;
    await inParallel(this.#unrelated.slice(first, first + unrelatedPerSecond), async (key) => {
      await kube.patch(services, parseKey(key), { metadata: { labels: { release: `r${this.#step}` } } });
      const { endpoints } = backendsOf(key, `10.244.201.${1 + (this.#step % 250)}`);
      await kube.patch(endpointSlices, parseKey(key), { endpoints });
    });
  }
}
