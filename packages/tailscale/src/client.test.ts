import { once } from "node:events";
import { createServer } from "node:http";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { TailscaleClient } from "./client.ts";

const { signal } = new AbortController();
const token = [200, { access_token: "a-token" }];

/** A server that gives these `[status, body, headers]` replies in turn, and then none. */
async function clientFor(replies, options = {}) {
  const paths = [];
  const server = createServer(({ url }, response) => {
    paths.push(url);
    const [status, body, headers] = replies.shift() ?? [];
    if (status)
      response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const credentials = async () => ({ clientId: "id", clientSecret: "hunter2" });
  return {
    paths,
    client: new TailscaleClient({
      baseUrl: `http://127.0.0.1:${server.address().port}/`,
      userAgent: "test",
      credentials,
      ...options,
    }),
  };
}

test("a plain-text 404 means gone, but not one from the token route", async () => {
  const { client } = await clientFor([[404, "no such page"], token, [404, "gone"]]);
  await expect(client.deleteDevice("n1", signal)).rejects.toMatchObject({ status: 404, atSignIn: true });
  await expect(client.deleteDevice("n1", signal)).resolves.toBeUndefined();
});

test("a 404 for deleting a Service means gone only if it can no longer be read", async () => {
  const missing = [404, { message: "not found" }];
  const { client } = await clientFor([token, missing, [200, { name: "svc:a" }], missing, missing]);
  await expect(client.deleteService("svc:a", signal)).rejects.toMatchObject({ status: 404 });
  await expect(client.deleteService("svc:a", signal)).resolves.toBeUndefined();
});

test("a Service counts as deleted once a machine has its name, but not after any other 400", async () => {
  const machine = [400, { message: "name exists but is not a service" }];
  const { client } = await clientFor([token, machine, [404, {}], machine, [400, { message: "bad request" }]]);
  await expect(client.deleteService("svc:a", signal)).resolves.toBeUndefined();
  await expect(client.deleteService("svc:a", signal)).resolves.toBeUndefined();
  await expect(client.deleteService("svc:a", signal)).rejects.toMatchObject({ status: 400 });
});

test("one Service with nulls for its empty fields does not spoil the list", async () => {
  const vipServices = [{ name: "svc:a", addrs: null, annotations: null, ports: null, tags: null }];
  const { client } = await clientFor([token, [200, { vipServices }]]);
  expect(await client.listServices(signal)).toEqual([{ name: "svc:a" }]);
});

test("a page of HTML is never taken for an empty list", async () => {
  const { client } = await clientFor([token, [200, "<html>Welcome</html>"]]);
  await expect(client.listServices(signal)).rejects.toMatchObject({
    isTransient: true,
    message: expect.stringContaining("unexpected form"),
  });
});

test.for([200, 404])("a page of HTML with status %d does not pass for a deletion", async (status) => {
  const { client } = await clientFor([
    token,
    [status, "<html>Sign in</html>", { "content-type": "text/html" }],
  ]);
  await expect(client.deleteService("svc:web", signal)).rejects.toMatchObject({
    isTransient: true,
    message: expect.stringContaining("a page of HTML"),
  });
});

test("a revoked token is replaced once, and a name cannot leave its path segment", async () => {
  const { client, paths } = await clientFor([token, [401, {}], token, [404, {}]]);
  expect(await client.getService("svc:a/b?c", signal)).toBeUndefined();
  const pair = ["/api/v2/oauth/token", "/api/v2/tailnet/-/vip-services/svc:a%2Fb%3Fc"];
  expect(paths).toEqual([...pair, ...pair]);
});

test("secrets that the server quotes are kept out of the error", async () => {
  const { client } = await clientFor([[400, { message: "bad hunter2 for tskey-auth-k1-abc" }]]);
  await expect(client.listKeys(signal)).rejects.toThrow(
    "cannot sign in to the tailnet: bad [redacted] for [redacted] (400)",
  );
});

test("after a 429 no call is sent until the time is up", async () => {
  const { client, paths } = await clientFor([
    token,
    [429, { message: "slow down" }, { "retry-after": "120" }],
  ]);
  await expect(client.listDevices(signal)).rejects.toMatchObject({ status: 429, retryAfterMs: 120_000 });
  await expect(client.listKeys(AbortSignal.timeout(50))).rejects.toMatchObject({ status: 429 });
  expect(paths).toHaveLength(2);
});

test("a server that hangs meets the deadline", async () => {
  const { client } = await clientFor([], { deadlineMs: 50 });
  await expect(client.listDevices(signal)).rejects.toThrow("no answer in time");
});

test("a PUT whose reply lacks the addresses is followed by a read", async () => {
  const { client } = await clientFor([token, [200, ""], [200, { name: "svc:a", addrs: ["100.64.0.1"] }]]);
  expect((await client.putService({ name: "svc:a" }, signal)).addrs).toEqual(["100.64.0.1"]);
});

test("hosts are read under either name of the ID, and may be absent", async () => {
  const { client } = await clientFor([
    token,
    [200, { hosts: [{ stableNodeID: "n1" }, { nodeId: "n2" }] }],
    [200, {}],
  ]);
  expect(await client.listServiceHosts("svc:a", signal)).toEqual([{ nodeId: "n1" }, { nodeId: "n2" }]);
  expect(await client.listServiceHosts("svc:a", signal)).toEqual([]);
});

test("a write to a Service goes before the calls that were waiting", async () => {
  const service = { name: "svc:a", addrs: ["100.64.0.1"] };
  const { client, paths } = await clientFor([token, [200, {}], [200, service], [200, {}]], {
    concurrency: 1,
  });
  const underWay = client.deleteDevice("n1", signal);
  await setImmediate();
  await Promise.all([underWay, client.deleteDevice("n2", signal), client.putService(service, signal)]);
  expect(paths.map((path) => path.split("/").at(-1))).toEqual(["token", "n1", "svc:a", "n2"]);
});

test("a 429 that names no time pauses for between half a second and one", async () => {
  const { client } = await clientFor([token, [429, { message: "slow down" }]]);
  const { retryAfterMs } = await client.listDevices(signal).catch((error) => error);
  expect(retryAfterMs).toBeGreaterThanOrEqual(500);
  expect(retryAfterMs).toBeLessThanOrEqual(1_000);
});
