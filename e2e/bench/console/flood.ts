// One user sends the largest previews that are allowed, twelve at a time, while another lists Services.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import type { Preview } from "@taildeck/api/shapes";
import type { App } from "@taildeck/sandbox";
import { median, range } from "es-toolkit";
import { startCluster } from "../../support/cluster.ts";
import { bundledCommand } from "../operator/testbed.ts";
import { eachRun, figure, type Plan, progress, type Row, type Work } from "../work.ts";
import { Fleet } from "./fleet.ts";
import { bindings, listClients, users } from "./lists.ts";
import { className } from "./members.ts";

const senders = 12;
const retryMs = 250;
const full = { services: 500, seconds: 40 };
const quick = { services: 100, seconds: 15 };

const lines = (count: number, line: (number: number) => string) => range(count).map(line).join("");
const classOf = (name: string, pod: string) =>
  `apiVersion: tailscale.com/v1alpha1\nkind: ProxyClass\nmetadata: {name: ${name}}\nspec:\n  statefulSet:\n    pod:\n${pod}`;
const selector = (count: number) => `      nodeSelector:\n${lines(count, (at) => `        k${at}: v\n`)}`;
const env = (count: number, value: string) =>
  `      tailscaleContainer:\n        env:\n${lines(count, (at) => `        - {name: V${at}, value: ${value}}\n`)}`;

/** Each is just under a limit: of bytes, of tokens in three ways, and of a class's size times its users. */
function largestPreviews(proxies: number): string[] {
  const entriesPerProxy = Math.floor((16 * 2 ** 20) / proxies / 30);
  return [
    classOf("longest", selector(58_500)),
    classOf("most-variables", env(22_000, "x")),
    classOf("most-objects", `      tolerations: [${"{},".repeat(83_000)}]\n`),
    range(200)
      .map((at) => classOf(`one-of-many-${at}`, selector(290)))
      .join("---\n"),
    classOf(className, env(Math.min(entriesPerProxy, 22_000), "x")),
  ];
}

function preview(url: string, token: string, body: string): Promise<Response> {
  return fetch(`${url}/api/v1/proxy-classes/preview`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/yaml" },
    body,
  });
}

/** Previews a small class once a second, and returns how long each took. */
async function timeSmallPreviews(url: string, token: string, seconds: number): Promise<number[]> {
  const times: number[] = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await delay(1000)) {
    const sentAt = performance.now();
    const response = await preview(url, token, classOf("small", selector(1)));
    assert.equal(response.status, 200, await response.text());
    times.push(performance.now() - sentAt);
  }
  return times;
}

/** Returns how many previews were answered and how many got 429. Any other answer is an error. */
async function sendPreviews(url: string, token: string, texts: string[], seconds: number) {
  const end = performance.now() + seconds * 1000;
  const counts = { answered: 0, refused: 0 };
  let turn = 0;
  const keepSending = async () => {
    while (performance.now() < end) {
      const response = await preview(url, token, texts[turn++ % texts.length] as string);
      const text = await response.text();
      if (response.status === 429) {
        counts.refused++;
        await delay(retryMs);
        continue;
      }
      assert.equal(response.status, 200, text.slice(0, 500));
      const { errors, classes }: Preview = JSON.parse(text);
      // A preview that a limit cut short would cost less than one that is allowed.
      assert.deepEqual(errors, []);
      assert.notEqual(classes.length, 0);
      counts.answered++;
    }
  };
  await Promise.all(range(senders).map(keepSending));
  return counts;
}

function peakMb({ program }: App): number {
  const status = readFileSync(`/proc/${program?.pid}/status`, "utf8");
  return (Number(status.match(/VmHWM:\s+(\d+) kB/)?.[1]) * 1024) / 1e6;
}

async function measure(plan: Plan): Promise<Row[]> {
  const { services, seconds } = plan.quick ? quick : full;
  await using cleanup = new AsyncDisposableStack();
  const cluster = await startCluster({
    command: bundledCommand,
    users: Object.fromEntries(users.map(({ name }) => [name, []])),
  });
  cleanup.defer(() => cluster.stop());
  const fleet = new Fleet(cluster);
  await fleet.prepare();
  await cluster.create(...bindings);
  await fleet.growTo(services);
  const app = await cluster.startConsole();
  const list = await listClients(fleet, app.url, { count: 1, pauseMs: 50 });
  const texts = largestPreviews(fleet.standalone.length);
  const alone = await list(2);

  const runs = await eachRun(plan, async (run) => {
    progress(`previews, run ${run + 1}`);
    const [{ latencies }, counts, small] = await Promise.all([
      list(seconds),
      sendPreviews(app.url, cluster.tokenOf("viewer"), texts, seconds),
      timeSmallPreviews(app.url, cluster.tokenOf("admin"), seconds),
    ]);
    return { slowest: Math.max(...latencies), typical: median(latencies), small: median(small), ...counts };
  });
  const of = (field: keyof (typeof runs)[number]) => runs.map((run) => run[field]);
  const peak = peakMb(app);
  return [
    {
      work: `Another user's list of ${services} Services, while one sends the largest previews, ${senders} at a time`,
      target: "every one under 1 s",
      figures: [
        figure("the slowest", "ms", of("slowest")),
        figure("the median", "ms", of("typical")),
        figure("the median with no previews", "ms", [median(alone.latencies)]),
        figure("a third user's small preview, the median", "ms", of("small")),
        figure("previews answered", "", of("answered")),
        figure("previews refused with 429", "", of("refused")),
      ],
      met: Math.max(...of("slowest")) < 1000,
    },
    {
      work: "The console's memory meanwhile",
      target: "under 1 GB",
      figures: [figure("the peak, its start included", "MB", [peak])],
      met: peak < 1000,
    },
  ];
}

export const flood: Work = { name: "flood", measure };
