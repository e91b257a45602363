import { setTimeout as delay } from "node:timers/promises";
import { type Service, services } from "@taildeck/reconcile/kubernetes";
import { isWrite } from "@taildeck/sandbox";
import { median } from "es-toolkit";
import { service } from "../../support/builders.ts";
import { eachRun, figure, progress, typical, type Work } from "../work.ts";
import { Churn } from "./churn.ts";
import { Fleet, inParallel, keysOf } from "./fleet.ts";
import { memoryOf, startMeter } from "./meter.ts";
import { Testbed } from "./testbed.ts";

const full = { ours: 1_000, unrelated: 10_000, idleSeconds: 70, churnSeconds: 600, officialSeconds: 60 };
const quick = { ours: 50, unrelated: 500, idleSeconds: 2, churnSeconds: 5, officialSeconds: 2 };

/** With the labels and the annotation that `kubectl apply` of a typical manifest leaves. */
function unrelatedService(key: string, number: number): Service {
  const labels = {
    "app.kubernetes.io/name": key.replace(/.*\//, ""),
    "app.kubernetes.io/part-of": "shop",
    team: "web",
  };
  // The API server takes far longer to choose an address than to check one.
  const options = {
    labels,
    spec: { selector: undefined, clusterIP: `10.96.${128 + (number >> 8)}.${number & 255}` },
  };
  const annotations = {
    "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(service(key, options)),
  };
  return service(key, { ...options, annotations });
}

export const memory: Work = {
  name: "memory",
  async measure(plan) {
    const size = plan.quick ? quick : full;
    await using testbed = await Testbed.open();
    const { cluster, ours, official } = testbed;
    const fleet = await Fleet.open(testbed);
    const [published, unrelated] = [keysOf("app", size.ours), keysOf("unrelated", size.unrelated)];
    await fleet.addBackends(unrelated);
    await inParallel(unrelated.map(unrelatedService), (service) => cluster.kube.create(services, service));
    await testbed.during(ours, async () => {
      await fleet.addGroup("ingress");
      await fleet.add(published, "ingress");
      await fleet.expectAddresses(published);
      await cluster.quiet(3_000);
    });
    const churn = new Churn(cluster, fleet, published, unrelated);

    const runs = await eachRun(plan, async () => {
      const read = startMeter(cluster, ours);
      return testbed.during(ours, async () => {
        await delay(size.idleSeconds * 1000);
        const idle = memoryOf(ours).now;
        const { writes, calls } = read();
        const busy: number[] = [];
        await churn.run(size.churnSeconds, () => busy.push(memoryOf(ours).now));
        await churn.settled();
        await cluster.quiet(3_000);
        const fifths = [0, 1, 2, 3, 4].map((nth) =>
          median(busy.slice((nth * busy.length) / 5, ((nth + 1) * busy.length) / 5)),
        );
        const { peak } = memoryOf(ours);
        progress(
          `resident: ${[idle, ...fifths].map(Math.round).join(", ")} MB, and at most ${Math.round(peak)}`,
        );
        return {
          writes: writes.length + calls.filter(isWrite).length,
          idle,
          peak,
          growth: fifths[4] / fifths[1],
        };
      });
    });
    // Last, since it rewrites what it finds. It gets no churn, which can only flatter it.
    const theirs =
      official &&
      (await eachRun(plan, () =>
        testbed.during(official, () =>
          delay(size.officialSeconds * 1000).then(() => memoryOf(official).peak),
        ),
      ));

    const of = (field: keyof (typeof runs)[number]) => runs.map((run) => run[field]);
    const peak = figure("Taildeck, at most", "MB", of("peak"));
    const growth = figure("last fifth of the churn to its second", "×", of("growth"));
    return [
      {
        work: `A restart, then ${size.idleSeconds} s idle, with ${size.ours} Services`,
        target: "no write but the Lease",
        figures: [figure("writes to cluster or tailnet", "", of("writes"))],
        met: of("writes").every((count) => count === 0),
      },
      {
        work: `Memory with ${size.ours} Services among ${size.unrelated}, over ${size.churnSeconds} s of churn`,
        target: "at most 200 MB, and flat (5%)",
        figures: [
          peak,
          figure("Taildeck, idle", "MB", of("idle")),
          growth,
          ...(theirs
            ? [figure(`official, at most in its first ${size.officialSeconds} s`, "MB", theirs)]
            : []),
        ],
        met: typical(peak) <= 200 && typical(growth) <= 1.05,
      },
    ];
  },
};
