// Healthy with no warning must never meet a failed request, and Down must never meet one that succeeds.
import { merge, range } from "es-toolkit";
import * as fc from "fast-check";
import { generate } from "selfsigned";
import { expect, test } from "vitest";
import { diagnose } from "../api/support/health.ts";
import { proxyClass } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { build, containerPorts, drawnCase, namespace } from "./support/random-routes.ts";
import { request } from "./support/request.ts";
import { brisk, echoServer, patience, useScene } from "./support/scene.ts";

const seed = Number(process.env.SEED ?? 1);
const caseCount = 80;

// With the brisk grace period, a case that only waits its turn would count as Down.
const extraEnv = brisk.values.console.extraEnv.filter(({ name }) => name !== "HEALTH_GRACE_SECONDS");
const { cluster, release, laptop, readyPod } = await useScene({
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
const { podIP } = (await readyPod(`${namespace}/ready`)).status;

const cases = (await fc.sample(drawnCase, { seed, numRuns: caseCount })).map((drawn, index) => {
  const name = `case-${index}`;
  return { name, drawn, ...build(name, drawn, podIP, cluster.tailnet.dnsSuffix) };
});
await cluster.create(...cases.flatMap(({ objects }) => objects));
const outcomes: string[] = [];

test.concurrent.for(cases)(`seed ${seed}, $name`, async ({ name, drawn, kind, urls }) => {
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
      const story = JSON.stringify({ health, warnings, urls, replies, drawn });
      const isClean = health.status === "Healthy" && warnings.length === 0;
      if (isClean) expect(replies, story).not.toContain(undefined);
      if (health.status === "Down") expect(replies.filter(Boolean), story).toEqual([]);
      return `${kind} ${isClean ? "clean" : health.status}`;
    },
    { timeoutMs: 20_000 },
  );
  outcomes.push(outcome);
});

test("the cases put both halves of the rule to the test", () => {
  expect(outcomes).toEqual(
    expect.arrayContaining(["Service clean", "Service Down", "Ingress clean", "Ingress Down"]),
  );
});
