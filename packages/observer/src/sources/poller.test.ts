import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { TailnetPoller } from "./poller.ts";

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
    name: "(default)",
    baseUrl: `http://127.0.0.1:${server.address().port}`,
    credentials: async () => ({ clientId: "id", clientSecret: "secret" }),
    budget: { intervalSeconds: 3600, requestsPerMinute: 60_000 },
    onObservation: ({ source }) => seen.push(source),
  });
  const stopper = new AbortController();
  const running = poller.run(stopper.signal);
  onTestFinished(async () => {
    stopper.abort();
    await running;
    server.close();
  });
  await vi.waitUntil(() => seen.includes("services"), { timeout: 10_000 });
  poller.follow("svc:web", "now");
  await vi.waitUntil(() => seen.includes("hosts"), { timeout: 10_000 });
  return poller;
}

test.for([400, 404])(
  "a %i for the hosts of a Service that is gone updates the list, and is no reading of hosts",
  async (status) => {
    const poller = await poll(status, []);
    expect([poller.services.reading.value.byName.size, poller.hostsOf("svc:web"), poller.problems]).toEqual([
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
  const poller = await poll(status, [{ name: "svc:web" }]);
  expect(poller.hostsOf("svc:web")).toMatchObject({ gap: { reason } });
});
