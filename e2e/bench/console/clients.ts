// Runs in a thread of its own, so that the simulators' work is not counted as the console's delay.
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import type { RouterInputs, RouterOutputs } from "@taildeck/api/router";
import { sum } from "es-toolkit";
import { Client } from "undici";

export interface Query {
  input: RouterInputs["services"]["list"] & { limit: number };
  /** How many Services pass every filter but status. */
  matching: number;
}

export interface Load {
  url: string;
  seconds: number;
  /** Between a reply and that client's next request. */
  pauseMs: number;
  clients: { cookie: string; queries: Query[] }[];
}

export interface Outcome {
  /** Of each request, in milliseconds. */
  latencies: number[];
  /** How many different Services the replies showed as Down. */
  seenDown: number;
}

type Reply = RouterOutputs["services"]["list"];

const { url, seconds, pauseMs, clients }: Load = workerData;
const end = performance.now() + seconds * 1000;
const latencies: number[] = [];
const seenDown = new Set<string>();

function verify({ input: { limit, offset = 0, status }, matching }: Query, { items, total, counts }: Reply) {
  assert.equal(sum(Object.values(counts)), matching);
  assert.equal(total, status ? counts[status] : matching);
  assert.equal(items.length, Math.min(limit, Math.max(total - offset, 0)));
  for (const { uid, health } of items) if (health.status === "Down") seenDown.add(uid);
}

async function keepAsking({ cookie, queries }: Load["clients"][number]): Promise<void> {
  const connection = new Client(url);
  for (let turn = 0; performance.now() < end; turn++) {
    const query = queries[turn % queries.length] as Query;
    const path = `/api/trpc/services.list?input=${encodeURIComponent(JSON.stringify(query.input))}`;
    const sentAt = performance.now();
    const { statusCode, body } = await connection.request({ method: "GET", path, headers: { cookie } });
    const text = await body.text();
    latencies.push(performance.now() - sentAt);
    assert.equal(statusCode, 200, text);
    verify(query, JSON.parse(text).result.data);
    if (pauseMs > 0) await delay(pauseMs);
  }
  await connection.close();
}

await Promise.all(clients.map(keepAsking));
parentPort?.postMessage({ latencies, seenDown: seenDown.size } satisfies Outcome);
