import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "vitest";
import { reachesPod } from "./probe.ts";

const from = (ip) => [200, { "Pod-IPv4": ip, "Pod-IPv6": "fd00::7" }];

test.for([
  ["the Pod answers", "10.1.0.7", [from("10.1.0.7")], true],
  ["it answers by its IPv6 address", "fd00::7", [from("10.1.0.1")], true],
  ["it answers the last try", "10.1.0.7", [from("10.1.0.1"), "hang up", from("10.1.0.7")], true],
  ["only others answer", "10.1.0.7", [from("10.1.0.1"), from("10.1.0.2"), from("10.1.0.1")], false],
  ["a proxy too old to name itself answers", "10.1.0.7", [[200, {}]], true],
  [
    "no proxy has logged in",
    "10.1.0.7",
    [
      [503, {}],
      [503, {}],
      [503, {}],
    ],
    false,
  ],
])("%s", async ([, podIp, replies, expected]) => {
  const connections = new Set();
  await using server = createServer(({ socket }, response) => {
    const reply = replies[connections.size];
    connections.add(socket);
    if (reply === "hang up") socket.destroy();
    else response.writeHead(...reply).end("ok");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const url = `http://127.0.0.1:${server.address().port}/healthz`;
  expect(await reachesPod(url, podIp, 3, new AbortController().signal)).toBe(expected);
  expect(connections.size).toBe(replies.length);
});
