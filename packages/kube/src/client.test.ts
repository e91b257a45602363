import { once } from "node:events";
import { createServer } from "node:http";
import { KubeConfig } from "@kubernetes/client-node";
import { configMaps, secrets } from "@taildeck/reconcile/kubernetes";
import { expect, onTestFinished, test, vi } from "vitest";
import { KubeClient } from "./client.ts";

async function clientOf(listener, options) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const config = new KubeConfig();
  config.loadFromClusterAndUser(
    { name: "test", server: `http://127.0.0.1:${server.address().port}`, skipTLSVerify: true },
    { name: "test" },
  );
  return new KubeClient(config, "test", options);
}

const soon = [429, { "retry-after": "0" }];

// Only the HTTP exchange is tested here: a real API server cannot be made to shed load on cue.
test.for([
  ["a 429 is tried again when it says so", [soon, soon, [201]], "created", 3],
  ["but not for ever", [soon, soon, soon, [201]], 429, 3],
  ["nor after a long wait", [[429, { "retry-after": "3600" }], [201]], 429, 1],
  ["nor if it names no time", [[429], [201]], 429, 1],
  ["a write that may have happened is not repeated", [[504, { "retry-after": "0" }], [201]], 504, 1],
])("%s", async ([, replies, outcome, requests]) => {
  let count = 0;
  const client = await clientOf((_, response) => response.writeHead(...replies[count++]).end("{}"));
  const result = await client.create(configMaps, { metadata: { namespace: "a", name: "b" } }).then(
    () => "created",
    ({ status }) => status,
  );
  expect([result, count]).toEqual([outcome, requests]);
});

test("writes wait their turn, reads and other resources do not, and the fence is asked when a write's turn comes", async () => {
  const held = [];
  const beforeWrite = vi.fn();
  const client = await clientOf(
    ({ method, url }, response) =>
      method === "GET" || url.endsWith("/secrets") ? response.end("{}") : held.push(response),
    {
      maxWrites: 2,
      beforeWrite,
    },
  );
  const writes = ["a", "b", "c"].map((name) =>
    client.create(configMaps, { metadata: { namespace: "a", name } }),
  );
  const outcomes = Promise.allSettled(writes);
  await vi.waitUntil(() => held.length === 2, 30_000);
  await client.get(configMaps, { namespace: "a", name: "a" });
  expect(beforeWrite).toHaveBeenCalledTimes(2);
  await client.create(secrets, { metadata: { namespace: "a", name: "a" } });

  beforeWrite.mockImplementation(() => {
    throw new Error("no longer the leader");
  });
  for (const response of held) response.end("{}");
  expect((await outcomes).map(({ status }) => status)).toEqual(["fulfilled", "fulfilled", "rejected"]);
});
