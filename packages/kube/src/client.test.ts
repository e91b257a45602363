import { once } from "node:events";
import { createServer } from "node:http";
import { KubeConfig } from "@kubernetes/client-node";
import { configMaps } from "@taildeck/reconcile/kubernetes/resources";
import { expect, onTestFinished, test } from "vitest";
import { KubeClient } from "./client.ts";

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
  const server = createServer((_, response) => response.writeHead(...replies[count++]).end("{}"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const config = new KubeConfig();
  config.loadFromClusterAndUser(
    { name: "test", server: `http://127.0.0.1:${server.address().port}`, skipTLSVerify: true },
    { name: "test" },
  );
  const result = await new KubeClient(config, "test")
    .create(configMaps, { metadata: { namespace: "a", name: "b" } })
    .then(
      () => "created",
      ({ status }) => status,
    );
  expect([result, count]).toEqual([outcome, requests]);
});
