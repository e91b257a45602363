import { proxyClasses } from "@taildeck/reconcile/crds";
import { isPodReady, namespaces, pods, services, statefulSets } from "@taildeck/reconcile/kubernetes";
import { loadBalancer, proxyClass } from "../../support/builders.ts";
import { eachRun, figure, progress, ratio, typical, type Work } from "../work.ts";
import { capMs, fleetNamespace, inParallel, keysOf, until } from "./fleet.ts";
import { hasStalled, loadFigures, rested, startMeter } from "./meter.ts";
import { type Contestant, Testbed } from "./testbed.ts";

const specOf = (edit: number) => ({ statefulSet: { pod: { annotations: { edit: String(edit) } } } });

export const classEdit: Work = {
  name: "class-edit",
  async measure(plan) {
    const count = plan.quick ? 10 : 200;
    await using testbed = await Testbed.open();
    const { cluster, ours, official } = testbed;
    let edit = 0;
    const sets = await testbed.watch(statefulSets, ({ spec }) => spec.template.metadata?.annotations?.edit);
    const running = await testbed.watch(pods, (pod) => isPodReady(pod) && pod.metadata.annotations?.edit);
    const allShowEdit = (cache: typeof sets | typeof running) =>
      until(
        cache,
        () => cache.list().filter(({ summary }) => summary === String(edit)).length === count,
        capMs,
      );

    await cluster.kube.create(namespaces, { metadata: { name: fleetNamespace } });
    await cluster.create(proxyClass("shared", specOf(edit)));
    const options = { annotations: { "tailscale.com/proxy-class": "shared" }, spec: { selector: undefined } };
    await inParallel(keysOf("app", count), (key) =>
      cluster.kube.create(services, loadBalancer(key, options)),
    );
    await testbed.during(ours, async () => {
      if (!(await allShowEdit(running))) throw new Error("the proxies did not start");
      await rested(cluster, ours);
    });

    /** From the edit until every StatefulSet has it. Kubernetes restarts the Pods meanwhile, and that is awaited off the clock. */
    const turnOf = (contestant: Contestant) =>
      testbed.during(contestant, async () => {
        await rested(cluster, contestant);
        const [read, start] = [startMeter(cluster, contestant), performance.now()];
        await cluster.patch(proxyClasses, "shared", { spec: specOf(++edit) });
        const isCapped = !(await allShowEdit(sets));
        const turn = { seconds: (performance.now() - start) / 1000, isCapped, ...read() };
        progress(`${contestant.name}: the edit reached ${count} proxies in ${turn.seconds.toFixed(1)} s`);
        if (isCapped && (contestant === ours || hasStalled(turn)))
          throw new Error(`${contestant.name} did not bring the edit to every proxy`);
        if (!isCapped) await allShowEdit(running);
        if (contestant === ours) await rested(cluster, ours);
        return turn;
      });

    const runs = await eachRun(plan, async () => ({
      ours: await turnOf(ours),
      official: official && (await turnOf(official)),
    }));
    const figuresOf = (label: string, turns: (typeof runs)[number]["ours"][]) => [
      figure(
        label,
        "s",
        turns.map(({ seconds }) => seconds),
        turns.some(({ isCapped }) => isCapped),
      ),
      figure(
        `${label}, writes until then`,
        "",
        turns.map(({ writes }) => writes.length),
      ),
      ...loadFigures(label, turns),
    ];
    const own = figuresOf(
      "Taildeck",
      runs.map((run) => run.ours),
    );
    const theirs =
      official &&
      figuresOf(
        "official",
        runs.flatMap((run) => run.official ?? []),
      );
    const gain = theirs && ratio("faster by", theirs[0], own[0]);
    return [
      {
        work: `A class edit, until ${count} standalone proxies have it`,
        target: "5× faster than the official operator",
        figures: gain ? [gain, ...own, ...theirs] : own,
        met: gain && typical(gain) >= 5,
      },
    ];
  },
};
