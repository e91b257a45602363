import assert from "node:assert/strict";
import type { Preview } from "@taildeck/api/shapes";
import { proxyClassYaml } from "@taildeck/reconcile/class/yaml";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import { type Fleet, standardClass } from "./fleet.ts";

/** Milliseconds until the whole preview of another memory request has arrived. It must restart every user of the class. */
export async function timePreview(
  fleet: Fleet,
  url: string,
  cookie: string,
  memory: string,
): Promise<number> {
  const sentAt = performance.now();
  const response = await fetch(`${url}/api/trpc/proxyClasses.preview`, {
    method: "POST",
    headers: { cookie, "content-type": "application/json", connection: "close" },
    body: JSON.stringify({ yaml: proxyClassYaml(standardClass(memory)) }),
  });
  const text = await response.text();
  const tookMs = performance.now() - sentAt;

  assert.equal(response.status, 200, text);
  const { errors, affected }: Preview = JSON.parse(text).result.data;
  assert.deepEqual(errors, []);
  const restarted = affected.filter(({ restarts, diff }) => restarts && diff.includes(`memory: ${memory}`));
  assert.deepEqual(restarted.map(({ parent }) => keyOf(parent)).sort(), fleet.standalone.map(keyOf).sort());
  return tookMs;
}
