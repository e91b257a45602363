import { events } from "@taildeck/reconcile/kubernetes";
import type { Environment } from "@taildeck/sandbox";
import { isEqual } from "es-toolkit";
import { expect } from "vitest";
import type { Cluster } from "../../support/cluster.ts";
import { eventually } from "../../support/eventually.ts";
import { addExternalAddress } from "../official/node.ts";
import { chartSettings, OfficialOperator, officialHostname } from "../official/operator.ts";
import { useInteropCluster } from "../support/cluster.ts";
import { deleteInOrder, objectsMadeBy, perform, sweep, tryOut } from "./actions.ts";
import { differencesBetween } from "./diff.ts";
import { Observer, type Snapshot } from "./observer.ts";
import type { Expectation, Scenario } from "./scenario.ts";
import { settled } from "./settled.ts";
import { judge } from "./verdict.ts";

interface Side {
  cluster: Cluster;
  observer: Observer;
}

async function prepare(cluster: Cluster): Promise<Side> {
  cluster.tailnet.allowTags("tag:web", "tag:db");
  await addExternalAddress(cluster);
  return { cluster, observer: await Observer.start(cluster) };
}

function tailnetNamesIn(snapshot: Snapshot): string[] {
  return Object.keys(snapshot).flatMap((key) => key.match(/^(?:Device|TailscaleService) (.*)/)?.[1] ?? []);
}

/** Two like clusters, one under each operator, to which everything is done twice. */
export class Twins {
  /** The general differences that have explained something so far. */
  readonly seen = new Set<string>();
  readonly official: Side;
  readonly taildeck: Side;
  readonly #officialOperator: OfficialOperator;
  #settings: Environment | undefined;

  /** Await it at the top of a test file. */
  static async use(): Promise<Twins> {
    const options = { operator: false, dualStack: true } as const;
    const [theirs, ours] = [await useInteropCluster(options), await useInteropCluster(options)];
    const operator = await OfficialOperator.install(theirs);
    return new Twins(await prepare(theirs), await prepare(ours), operator);
  }

  private constructor(official: Side, taildeck: Side, operator: OfficialOperator) {
    this.official = official;
    this.taildeck = taildeck;
    this.#officialOperator = operator;
  }

  both<T>(act: (cluster: Cluster, observer: Observer) => T): Promise<Awaited<T>[]> {
    return Promise.all([this.official, this.taildeck].map(({ cluster, observer }) => act(cluster, observer)));
  }

  /** Starts both operators with these settings, unless they run with them already. */
  async runWith(settings: Environment): Promise<void> {
    if (isEqual(settings, this.#settings)) return;
    const { cluster, observer } = this.taildeck;
    await Promise.all([
      this.#officialOperator.stop().then(() => this.#officialOperator.start(settings)),
      cluster.operator.restart({ ...chartSettings, OPERATOR_POLL_SECONDS: "1", ...settings }),
    ]);
    this.official.observer.aliases.add(this.#officialOperator.id, `ID of device ${officialHostname}`);
    observer.aliases.add(cluster.installation.operatorId, `ID of device ${officialHostname}`);
    this.#settings = settings;
  }

  /** Waits until both clusters rest and differ in just the expected ways. Returns Taildeck's state. */
  compare({ tailnet, differences, tries = {} }: Expectation, { withEvents = false } = {}): Promise<Snapshot> {
    const check = async () => {
      await settled([this.official.cluster, this.taildeck.cluster]);
      const [official = {}, taildeck = {}] = await this.both(async (cluster, observer) => ({
        ...(await observer.snapshot({ withEvents })),
        ...(await tryOut(cluster, tries)),
      }));
      const { problems, used } = judge(differencesBetween(official, taildeck), differences);
      if (problems.length)
        throw new Error(`the operators disagree (official => Taildeck):\n${problems.join("\n")}`);
      expect(tailnetNamesIn(taildeck).sort(), "the tailnet under Taildeck").toEqual(tailnet.toSorted());
      for (const name of used) this.seen.add(name);
      return taildeck;
    };
    return eventually(check, { timeoutMs: 30_000 });
  }

  async play(scenario: Scenario): Promise<void> {
    const made = objectsMadeBy(scenario);
    const during = (title: string) => (cause: Error) => {
      throw new Error(`${title}: ${cause.message}`, { cause });
    };
    await this.runWith(scenario.settings);
    await using cleanup = new AsyncDisposableStack();
    cleanup.defer(() => this.reset(made));

    for (const step of scenario.steps) {
      await this.both((_, observer) => observer.beginStep());
      for (const undo of (await this.both((cluster) => perform(cluster, step))).flat()) cleanup.defer(undo);
      await this.compare(step).catch(during(step.do));
    }
    await this.both((cluster) => deleteInOrder(cluster, made));
    await this.compare(scenario.afterwards, { withEvents: true }).catch(during("afterwards"));
  }

  /** Leaves both clusters and their tailnets empty, whatever an operator has leaked. */
  async reset(references: string[]): Promise<void> {
    await this.both(async (cluster, observer) => {
      await eventually(() => sweep(cluster, observer, references));
      for (const { devices, services, keys } of cluster.tailnets.all) {
        for (const [id, { hostname }] of devices) if (hostname !== officialHostname) devices.delete(id);
        services.clear();
        keys.clear();
      }
      for (const { metadata } of await cluster.list(events)) await cluster.kube.delete(events, metadata);
    });
  }
}
