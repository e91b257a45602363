// Healthy with no warning must never meet a failed request, and Down must never meet one that succeeds.
import { countBy, merge, range } from "es-toolkit";
import { generate } from "selfsigned";
import { expect, test } from "vitest";
import { diagnose } from "../api/support/health.ts";
import { proxyClass, service } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { build, containerPorts, drawCases, namespace } from "./support/random-routes.ts";
import { request } from "./support/request.ts";
import { brisk, echoServer, patience, useTestbed } from "./support/testbed.ts";

const seed = Number(process.env.SEED ?? 1);
const randomPairs = 30;

// With the brisk grace period, a case that only waits its turn would count as Down.
const extraEnv = brisk.values.console.extraEnv.filter(({ name }) => name !== "HEALTH_GRACE_SECONDS");
const { cluster, release, laptop, readyPod } = await useTestbed({
  ...brisk,
  // The backends are on node-a and the proxies on node-b, so that a policy of local traffic makes a difference.
  values: { ...brisk.values, console: { extraEnv }, proxyConfig: { defaultProxyClass: "apart" } },
});

const tls = await generate([{ name: "commonName", value: "backend" }], { keyType: "ec" });
const env = [
  { name: "TLS_CERT", value: tls.cert },
  { name: "TLS_KEY", value: tls.private },
];
const backend = (name: string, container = {}) =>
  merge(echoServer(`${namespace}/${name}`), {
    spec: { template: { spec: { containers: [{ env, ports: containerPorts, ...container }] } } },
  });
await cluster.create(
  proxyClass("apart", { statefulSet: { pod: { nodeSelector: { "kubernetes.io/hostname": "node-b" } } } }),
  backend("ready"),
  backend("unready", { readinessProbe: { tcpSocket: { port: 9 } } }),
);
await observe(cluster).readyGroup("ingress", { replicas: 1 });
const ports = [{ port: 8000, targetPort: 8080 }];
const [origin] = await cluster.create(
  service(`${namespace}/origin`, { spec: { selector: { app: "ready" }, ports } }),
);
const surroundings = {
  podAddress: (await readyPod(`${namespace}/ready`)).status.podIP,
  originAddress: origin.spec.clusterIP,
  dnsSuffix: cluster.tailnet.dnsSuffix,
};

const cases = (await drawCases(seed, randomPairs))
  .map((drawn, index) => ({
    name: `case-${index}`,
    title: `${drawn.exposure}, ${drawn.group ? "on a group" : "standalone"}: ${drawn.changes.join(" and ")}`,
    ...build(`case-${index}`, drawn, surroundings),
  }))
  .filter(({ urls }) => urls.length > 0);
await cluster.create(...cases.flatMap(({ objects }) => objects));
const outcomes: string[] = [];

for (const { name, title, kind, urls } of cases) {
  test.concurrent(`seed ${seed}, ${name}, ${title}`, async () => {
    const { detailOf } = diagnose({ as: () => release.api }, kind);
    const settled = () =>
      eventually(async () => {
        const detail = await detailOf(`${namespace}/${name}`);
        expect(["Progressing", "Unknown"], detail.health.message).not.toContain(detail.health.status);
        return detail;
      }, patience);
    const send = () => Promise.all(range(2).flatMap(() => urls.map((url) => request(laptop, url))));

    // Control may be a moment behind the console in telling the laptop, so the two get some time to agree.
    await settled();
    const outcome = await eventually(
      async () => {
        const replies = await send();
        const { health, warnings } = await settled();
        const story = JSON.stringify({ health, warnings, urls, replies });
        const isClean = health.status === "Healthy" && warnings.length === 0;
        if (isClean) expect(replies, story).not.toContain(undefined);
        if (health.status === "Down") expect(replies.filter(Boolean), story).toEqual([]);
        return `${kind} ${isClean ? "clean" : health.status}`;
      },
      { timeoutMs: 30_000 },
    );
    outcomes.push(outcome);
  });
}

// A warning on everything would also keep the rule.
test("many cases put each half of the rule to the test", () => {
  const counts = countBy(outcomes, (outcome) => outcome);
  for (const outcome of ["Service clean", "Service Down", "Ingress clean", "Ingress Down"])
    expect(counts[outcome], JSON.stringify(counts)).toBeGreaterThanOrEqual(10);
});
