import { expect, onTestFinished, test, vi } from "vitest";
import { TailscaleError } from "./errors.ts";
import { TailnetPoller } from "./poller.ts";

/** Polls a stand-in for the client, whose methods a test may replace. `batches` has the sources of each report. */
function startPoller(options) {
  const client = {
    requestCount: 0,
    listDevices: async () => [{ nodeId: "n1" }],
    listServices: async () => [{ name: "svc:web" }],
    listServiceHosts: async () => [{ nodeId: "n1" }],
  };
  const batches = [];
  const onResults = (results) => batches.push(results.map(({ source }) => source));
  const poller = new TailnetPoller({ client, intervalMs: 3_600_000, onResults, ...options });
  const stopper = new AbortController();
  void poller.run(stopper.signal);
  onTestFinished(() => stopper.abort());
  const reported = (count) => vi.waitUntil(() => batches.length >= count, { timeout: 10_000 });
  return { client, poller, batches, reported };
}

test.for([
  [undefined, [["devices", "services"]]],
  [60_000, [["devices"], ["services"]]],
])("with a budget of %s requests, the lists are read as %j", async ([requestsPerMinute, expected]) => {
  const { batches, reported } = startPoller({ requestsPerMinute });
  await reported(expected.length);
  expect(batches).toEqual(expected);
});

test("a failed list keeps its reading until that is stale, and is tried again long before the next round", async () => {
  const { client, poller, reported } = startPoller();
  const { services } = poller.lists;
  await reported(1);
  client.listServices = () => Promise.reject(new TailscaleError("down", { status: 503 }));
  poller.readAfter("services", 0);
  await reported(2);
  poller.expire(Date.now());
  expect([services.error.message, [...services.reading.value.keys()]]).toEqual(["down", ["svc:web"]]);

  poller.expire(Date.now() + 4 * 3_600_000);
  expect(services).toMatchObject({ reading: undefined, isStale: true });
  client.listServices = async () => [];
  await vi.waitUntil(() => services.reading, { timeout: 30_000 });
  expect([services.error, services.isStale]).toEqual([undefined, undefined]);
});

test("hosts that are unfollowed while they are being read are not kept", async () => {
  const { client, poller, reported } = startPoller();
  client.listServiceHosts = async (name) => {
    poller.unfollowHosts(name);
    return [];
  };
  poller.followHosts("svc:web", "now");
  await reported(2);
  expect(poller.hostsOf("svc:web")).toBeUndefined();
});
