import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { proxyClasses } from "@taildeck/reconcile/crds";
import { chunk, range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { egressService, loadBalancer, proxyClass, proxyGroup } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { generalDifferences } from "./general-differences.ts";
import { fitToSlot, neverLoggedIn, randomClasses } from "./random-classes.ts";
import { readScenarios } from "./scenario.ts";
import { Twins } from "./twins.ts";

const twins = await Twins.use();
const scenarios = readScenarios();

// Each change of settings restarts both operators, so those with the default ones go first.
const bySettings = scenarios.toSorted(
  (a, b) => Object.keys(a.settings).length - Object.keys(b.settings).length,
);

test.for(bySettings)("scenario $name", (scenario) => twins.play(scenario));

test("swapping two env entries in our Pod template is caught", async () => {
  const [scenario] = scenarios.filter(({ name }) => name === "ingress-load-balancer");
  const hook = pathToFileURL(join(import.meta.dirname, "swap-env.ts"));
  await expect(twins.play({ ...scenario, settings: { NODE_OPTIONS: `--import=${hook}` } })).rejects.toThrow(
    "containers.0.env.4.name: TS_KUBE_SECRET => TS_EXPERIMENTAL_SERVICE_AUTO_ADVERTISEMENT",
  );
});

// Each slot is a class with one proxy of each sort. A round gives every slot its next spec, so what a spec leaves out is tested too.
describe("random classes", async () => {
  const slots = 20;
  const rounds = chunk(await randomClasses(), slots);
  const nothingOnTheTailnet = { tailnet: [], differences: neverLoggedIn };

  test("the proxies start without overrides", async () => {
    await twins.runWith({});
    await twins.both(async (cluster) => {
      // Whether and when a random Pod could run is Kubernetes' affair, so from here on none does.
      await cluster.node.stop();
      for (const name of range(slots).map((slot) => `slot-${slot}`)) {
        const annotations = { "tailscale.com/proxy-class": name };
        await cluster.create(
          proxyClass(name),
          loadBalancer(`shop/${name}-in`, { annotations }),
          egressService(`shop/${name}-out`, { ...annotations, "tailscale.com/tailnet-ip": "100.64.0.9" }),
          proxyGroup(`${name}-ingress`, { type: "ingress", replicas: 1, proxyClass: name }),
          proxyGroup(`${name}-egress`, { type: "egress", replicas: 1, proxyClass: name }),
        );
      }
    });
    await eventually(async () => {
      const snapshot = await twins.compare(nothingOnTheTailnet);
      expect(Object.keys(snapshot).filter((key) => key.startsWith("StatefulSet "))).toHaveLength(4 * slots);
    });
  });

  test.for(rounds.map((classes, index) => ({ classes, round: index + 1 })))(
    "round $round",
    async ({ classes }) => {
      await twins.both(async (cluster) => {
        for (const [slot, random] of classes.entries()) {
          await eventually(async () => {
            const live = await cluster.get(proxyClasses, `slot-${slot}`);
            await cluster.kube.replace(proxyClasses, { ...live, spec: fitToSlot(random, slot) });
          });
        }
      });
      const snapshot = await twins.compare(nothingOnTheTailnet);
      for (const [slot, { isValid }] of classes.entries()) {
        const verdict = isValid
          ? /^True ProxyClassValid \(current\)/
          : /^False ProxyClassInvalid \(current\)/;
        expect(snapshot[`ProxyClass slot-${slot}`].status.conditions.ProxyClassReady).toMatch(verdict);
      }
    },
  );
});

test("every general difference still occurs", () => {
  expect(Object.keys(generalDifferences).filter((name) => !twins.seen.has(name))).toEqual([]);
});
