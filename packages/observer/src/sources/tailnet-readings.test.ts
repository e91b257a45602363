import { once } from "node:events";
import { createServer } from "node:http";
import { TailnetPoller, TailscaleClient } from "@taildeck/tailscale";
import { expect, onTestFinished, test, vi } from "vitest";
import { problemsOf, readingsOf } from "./tailnet-readings.ts";

/** Polls a control API that lists svc:web once, and then `later`. It answers for that Service's hosts with `status`. */
async function poll(status, later) {
  const lists = [[{ name: "svc:web" }]];
  const server = createServer(({ url }, response) => {
    const isHosts = url.endsWith("web/devices");
    const vipServices = url.endsWith("services") ? (lists.shift() ?? later) : [];
    response.writeHead(isHosts ? status : 200, { "content-type": "application/json" });
    response.end(
      JSON.stringify({ access_token: "token", expires_in: 3600, devices: [], vipServices, message: "no" }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const seen = [];
  const poller = new TailnetPoller({
    client: new TailscaleClient({
      baseUrl: `http://127.0.0.1:${server.address().port}`,
      userAgent: "test",
      credentials: async () => ({ clientId: "id", clientSecret: "secret" }),
    }),
    intervalMs: 3_600_000,
    requestsPerMinute: 60_000,
    onResults: (results) => seen.push(...results.map(({ source }) => source)),
  });
  const stopper = new AbortController();
  const running = poller.run(stopper.signal);
  onTestFinished(async () => {
    stopper.abort();
    await running;
    server.close();
  });
  await vi.waitUntil(() => seen.includes("services"), { timeout: 10_000 });
  poller.followHosts("svc:web", "now");
  await vi.waitUntil(() => seen.includes("hosts"), { timeout: 10_000 });
  return { ...readingsOf("(default)", poller), problems: problemsOf("(default)", poller) };
}

test.for([400, 404])(
  "a %i for the hosts of a Service that is gone updates the list, and is no reading of hosts",
  async (status) => {
    const tailnet = await poll(status, []);
    expect([tailnet.services.value.byName.size, tailnet.hostsOf("svc:web"), tailnet.problems]).toEqual([
      0,
      undefined,
      [],
    ]);
  },
);

test.for([
  [400, "TailnetScopeMissing"],
  [403, "TailnetScopeMissing"],
  [404, "TailnetScopeMissing"],
  [503, "TailnetUnreachable"],
])("a %i for the hosts of a Service that exists means %s", async ([status, reason]) => {
  const tailnet = await poll(status, [{ name: "svc:web" }]);
  expect(tailnet.hostsOf("svc:web")).toMatchObject({ unreadable: { reason } });
});
