// Real clusters that reach for one Tailscale Service at once, with their calls let through in a chosen order.
import { ownersOf } from "@taildeck/reconcile/common";
import { services } from "@taildeck/reconcile/kubernetes";
import type { Tailnet } from "@taildeck/sandbox";
import { chunk, isEqual, sortBy, uniq } from "es-toolkit";
import { haService, proxyGroup, workload } from "../support/builders.ts";
import type { Call } from "./proxy/call.ts";
import { failureReportOf } from "./rounds.ts";
import { perform, wipe } from "./scenarios/scenario.ts";
import { type Outcome, oneOf, randomOf } from "./schedules.ts";
import type { Testbed } from "./testbed/testbed.ts";

export const clusters = ["a", "b", "c"];
const ordersOfThree = 12;
const racesAtOnce = 6;

/** Which clusters own the Service before and after, by letter. */
const stories: Record<string, { before: string; after: string }> = {
  "two-join": { before: "", after: "ab" },
  "three-join": { before: "", after: "abc" },
  "two-leave": { before: "abc", after: "c" },
  "all-leave": { before: "abc", after: "" },
  "last-two-leave": { before: "ab", after: "" },
  "one-leaves-one-joins": { before: "ac", after: "bc" },
  "last-leaves-one-joins": { before: "a", after: "b" },
  "last-leaves-two-join": { before: "a", after: "bc" },
};

/** The seed is `race/<story>/<order>`. A letter lets that cluster's next call through: first its read, then its write. */
export interface Race {
  seed: string;
  before: string;
  after: string;
  order: string;
}

const racersOf = ({ before, after }: Pick<Race, "before" | "after">) =>
  clusters.filter((letter) => before.includes(letter) !== after.includes(letter));

function ordersOf(letters: string[]): string[] {
  if (letters.length === 0) return [""];
  return uniq(letters).flatMap((first) =>
    ordersOf(letters.toSpliced(letters.indexOf(first), 1)).map((rest) => first + rest),
  );
}

const ordersFor = (story: Pick<Race, "before" | "after">) =>
  ordersOf([...racersOf(story), ...racersOf(story)]);

export function raceOf(seed: string): Race {
  const [, name = "", order = ""] = seed.split("/");
  const story = oneOf("race", stories, name);
  return {
    seed,
    ...story,
    order: oneOf("order", Object.fromEntries(ordersFor(story).map((each) => [each, each])), order),
  };
}

export function allRaces(): Race[] {
  return Object.entries(stories).flatMap(([name, story]) =>
    sortBy(
      ordersFor(story).map((order) => raceOf(`race/${name}/${order}`)),
      [({ seed }) => randomOf(seed)],
    ).slice(0, ordersOfThree),
  );
}

/** One race, on a name of its own. */
class Heat {
  readonly #race: Race;
  readonly #testbeds: Testbed[];
  readonly #tailnet: Tailnet;
  readonly #host: string;

  constructor(race: Race, testbeds: Testbed[], tailnet: Tailnet) {
    this.#race = race;
    this.#testbeds = testbeds;
    this.#tailnet = tailnet;
    this.#host = race.seed.replaceAll("/", "-");
  }

  get #service() {
    return this.#tailnet.services.get(`svc:${this.#host}`);
  }

  async run(): Promise<void> {
    const { before, after, order } = this.#race;
    for (const [index, letter] of [...before].entries()) {
      await this.#join(letter);
      await this.#ownedBy(before.slice(0, index + 1));
    }
    const addresses = this.#service?.addrs;
    const seen = await this.#interleave(order);
    await this.#ownedBy(after);
    await this.#rest();
    await this.#ownedBy(after);

    const deletes = this.#calls.filter(({ facts }) => facts.name.startsWith("deleteService"));
    if (deletes.length && [...after].some((letter) => before.includes(letter) || !before))
      throw new Error("the Service was deleted, although no last owner had left");
    // A cluster that never saw the old Service cannot know its address.
    const [was, is] = [addresses?.[0], this.#service?.addrs[0]];
    if (
      after &&
      was &&
      [...after].every((letter) => before.includes(letter) || seen.has(letter)) &&
      is !== was
    )
      throw new Error(`the Service's IPv4 address changed from ${was} to ${is}`);

    for (const [index, letter] of [...after].entries()) {
      await this.#leave(letter);
      await this.#ownedBy(after.slice(index + 1));
    }
  }

  get #calls(): Call[] {
    return this.#testbeds.flatMap(({ wire }) => wire.calls).filter(this.#concerns);
  }

  readonly #concerns = ({ facts }: Call): boolean => facts.name.endsWith(`:${this.#host}`);

  #testbedOf(letter: string): Testbed {
    return this.#testbeds[clusters.indexOf(letter)] as Testbed;
  }

  async #join(letter: string): Promise<void> {
    const annotations = { "tailscale.com/hostname": this.#host };
    await this.#testbedOf(letter).cluster.create(
      haService(`shop/${this.#host}`, `edge-${letter}`, { annotations, spec: { selector: { app: "web" } } }),
    );
  }

  #leave(letter: string): Promise<void> {
    return this.#testbedOf(letter).cluster.delete(services, `shop/${this.#host}`);
  }

  /** Returns the clusters whose read found the Service. */
  async #interleave(order: string): Promise<Set<string>> {
    const racers = racersOf(this.#race);
    const waiting = new Map(racers.map((letter): [string, Call[]] => [letter, []]));
    const lifts = [...waiting].map(([letter, calls]) =>
      this.#testbedOf(letter).wire.intercept(
        (call) => call.facts.api === "control" && this.#concerns(call) && calls.push(call) > 0,
      ),
    );
    const arrival = (letter: string) =>
      this.#testbedOf(letter).until(() =>
        waiting.get(letter)?.length ? [] : [`cluster ${letter} makes no further call`],
      );
    const seen = new Set<string>();
    try {
      await Promise.all(
        racers.map((letter) =>
          this.#race.after.includes(letter) ? this.#join(letter) : this.#leave(letter),
        ),
      );
      await Promise.all(racers.map(arrival));
      for (const letter of order) {
        await arrival(letter);
        const call = waiting.get(letter)?.shift() as Call;
        await call.pass();
        if (!call.facts.isWrite && call.result?.status === 200) seen.add(letter);
      }
      return seen;
    } finally {
      for (const lift of lifts) lift();
      for (const call of [...waiting.values()].flat()) void call.pass();
    }
  }

  /** Waits until exactly these clusters own and serve it, and the others have nothing left of it. */
  #ownedBy(letters: string): Promise<void> {
    const ids = [...letters].map((letter) => this.#testbedOf(letter).cluster.installation.operatorId).sort();
    return this.#testbedOf("a").until(() => {
      const service = this.#service;
      const owners =
        service &&
        ownersOf(service)
          ?.map(({ operatorID }) => operatorID)
          .sort();
      if (!isEqual(owners, letters ? ids : undefined))
        return [`its owners are ${owners}, not "${letters}" (${ids})`];
      const hosts = this.#tailnet.hostsOf(`svc:${this.#host}`).map(({ hostname }) => hostname.split("-")[1]);
      if (hosts.sort().join("") !== letters) return [`its hosts are in "${hosts}", not "${letters}"`];
      return clusters.flatMap((letter) =>
        this.#mismatchIn(letter, letters.includes(letter) ? service?.addrs[0] : undefined),
      );
    });
  }

  #mismatchIn(letter: string, address: string | undefined): string[] {
    const mentions = this.#testbedOf(letter).monitor.objects.filter((object) =>
      JSON.stringify(object).includes(this.#host),
    );
    if (!address)
      return mentions.map(
        ({ kind, metadata }) => `cluster ${letter} still has it in ${kind} ${metadata.name}`,
      );
    const service = mentions.find(({ kind }) => kind === "Service");
    return JSON.stringify(service ?? {}).includes(`"${address}"`)
      ? []
      : [`cluster ${letter} does not report ${address}`];
  }

  /** Two seconds' worth of polls, which outlasts the second look that follows each write. */
  async #rest(): Promise<void> {
    const { wire } = this.#testbedOf("a");
    let last = { writes: 0, polls: wire.polls };
    await this.#testbedOf("a").until(() => {
      const writes = this.#calls.filter(({ facts }) => facts.isWrite).length;
      if (writes !== last.writes) last = { writes, polls: wire.polls };
      return wire.polls - last.polls >= 8 ? [] : ["the clusters keep writing"];
    });
  }
}

/** Moves the testbeds' operators onto one tailnet for good. */
export async function* runRaces(testbeds: Testbed[], races: Race[]): AsyncGenerator<Outcome> {
  const racers = testbeds.slice(0, clusters.length);
  const tailnet = (racers[0] as Testbed).cluster.tailnets.tailnet("shared");
  await Promise.all(
    racers.map(async (testbed, index) => {
      await wipe(testbed);
      await testbed.operator.kill();
      testbed.operator.start({ env: testbed.environmentOf("operator", tailnet) });
      await perform(testbed, {
        create: [proxyGroup(`edge-${clusters[index]}`, { replicas: 1 }), workload("shop/web")],
        tailnet: [],
      });
    }),
  );
  for (const batch of chunk(races, racesAtOnce)) {
    for (const { wire, operator } of racers) {
      wire.clear();
      operator.log.length = 0;
    }
    yield* batch.map((race) =>
      new Heat(race, racers, tailnet).run().then(
        (): Outcome => ({ seed: race.seed, is: "passed" }),
        (error): Outcome => ({
          seed: race.seed,
          is: "failed",
          failureReport: failureReportOf(error, ...racers),
        }),
      ),
    );
  }
}
