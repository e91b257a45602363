import { KubeError } from "@taildeck/kube";
import { claimKey, claimRecords } from "@taildeck/reconcile/exposure";
import { conditionRecords, conditionsKey } from "@taildeck/reconcile/kinds/ingress";
import { configMaps } from "@taildeck/reconcile/kubernetes";
import { deviceListRecords, deviceOwnerRecords } from "@taildeck/reconcile/proxy";
import { range } from "es-toolkit";
import { describe, expect, test, vi } from "vitest";
import { RecordChangedError } from "./errors.ts";
import { Ledger } from "./ledger.ts";
import { FakeApi, fakeCache, fakeLog } from "./testing/fake-api.ts";
// Release 0.1.0's operator wrote these, against a real API server and simulated tailnets.
import firstRelease from "./testing/ledger-0.1.0.json" with { type: "json" };

function open(stored = []) {
  const [api, cache, log] = [new FakeApi(), fakeCache(configMaps), fakeLog()];
  const cluster = { namespace: "tailscale", configMaps: cache, keyOf: (name) => `tailscale/${name}` };
  const ledger = new Ledger(api, cluster, log);
  const watch = (configMap) => cache.wrote(api.store(configMap));
  stored.forEach(watch);
  const texts = () => Object.assign({}, ...api.objects.values().map(({ data }) => data));
  return { ledger, api, cache, log, watch, texts };
}

const shardOf = (type, key, text) => ({
  metadata: { name: type.configMapOf(key), namespace: "tailscale", labels: { "taildeck/ledger": "true" } },
  data: { [key]: text },
});
const claimOf = (host, fields) => ({
  tailnet: "",
  name: `svc:${host}`,
  kind: "Service",
  holder: `shop/${host}`,
  group: "edge",
  ...fields,
});
const web = claimOf("web");
/** Claims that belong in the same ConfigMap as `web`. */
const neighbours = range(400)
  .map((number) => claimOf(`app-${number}`))
  .filter((claim) => claimRecords.configMapOf(claimKey(claim)) === claimRecords.configMapOf("web"));
const owner = { kind: "ProxyGroup", name: "edge", tailnet: "staging" };
const alarm = (message) => [
  { type: "Valid", status: "False", reason: "Invalid", message, lastTransitionTime: "2026-01-01T00:00:00Z" },
];
const conflict = expect.any(RecordChangedError);

describe("the records of release 0.1.0", () => {
  const samples = firstRelease.flatMap(({ metadata, data }) =>
    Object.entries(data).map(([key, text]) => ({ key, name: metadata.name, value: JSON.parse(text) })),
  );
  const claims = samples.filter(({ key }) => !key.startsWith("_"));
  const lists = samples.filter(({ key }) => key.startsWith("_devices."));
  const alarms = samples.filter(({ key }) => key.startsWith("_conditions."));
  const uidIn = (key) => key.slice("_devices.".length);

  async function recordAll(ledger) {
    for (const { value } of claims) await ledger.record(value, ledger.claim(value.tailnet, value.name));
    for (const { key, value } of lists) await ledger.recordDevices(uidIn(key), { devices: value });
    for (const { value } of alarms) await ledger.recordConditions(value.ingress, value.conditions);
  }

  test("open whole", () => {
    const { ledger, log } = open(firstRelease);
    expect([claims.length, lists.length, alarms.length]).toEqual([4, 3, 2]);
    for (const { value } of claims) expect(ledger.claim(value.tailnet, value.name)).toEqual(value);
    for (const { key, value } of lists) expect(ledger.deviceRecord(uidIn(key))).toEqual({ devices: value });
    for (const { value } of alarms) expect(ledger.conditionsOf(value.ingress)).toEqual(value.conditions);
    expect(ledger.ingressesWithConditions().sort()).toEqual(["shop/lost", "shop/store"]);
    expect(log.error).not.toHaveBeenCalled();
  });

  test("are not written again while nothing changes", async () => {
    const { ledger, api } = open(firstRelease);
    await recordAll(ledger);
    expect(api.writes).toEqual([]);
  });

  test("are what we would write, and in the same place, but for a version that it ignores", async () => {
    const { ledger, api } = open();
    await recordAll(ledger);
    for (const { key, name, value } of samples) {
      const written = JSON.parse(api.objects.get(`tailscale/${name}`).data[key]);
      expect(written).toEqual(Array.isArray(value) ? value : { ...value, version: 1 });
    }
  });

  test("gain their devices' owner in a record apart", async () => {
    const { ledger, texts } = open(firstRelease);
    const [before, { key, value }] = [texts(), lists[0]];
    await ledger.recordDevices(uidIn(key), { owner, devices: value });
    expect(texts()).toEqual({
      ...before,
      [`_owner.${uidIn(key)}`]: JSON.stringify({ ...owner, version: 1 }),
    });
  });
});

describe("claims", () => {
  test("are found by each index until they are forgotten", async () => {
    const { ledger, texts } = open();
    const claim = claimOf("Web", { tailnet: "staging", previousGroup: "old", domain: "web.ts.net" });
    const found = () => [
      [ledger.claim("staging", "svc:wEB") ?? []].flat(),
      ledger.claimsOfName("svc:Web"),
      ledger.claimsOfDomain("web.ts.net"),
      ledger.claimsOnGroup("edge"),
      ledger.claimsOnGroup("old"),
      ledger.claimsOnTailnet("staging"),
      ledger.claimsOwnedBy(claim),
    ];
    await ledger.record(claim, undefined);
    expect([found(), ledger.claim("", "svc:Web"), ledger.isEmpty]).toEqual([
      Array(7).fill([claim]),
      undefined,
      false,
    ]);
    await ledger.forget(claim);
    expect([found().flat(), texts(), ledger.isEmpty]).toEqual([[], {}, true]);
  });

  test("are returned as stored, so that the result can be replaced in turn", async () => {
    const { ledger } = open();
    const stored = await ledger.record({ ...web, ports: undefined }, undefined);
    await ledger.record({ ...stored, releasing: true }, stored);
    expect(ledger.claim("", web.name)).toStrictEqual({ ...web, releasing: true });
  });

  test("may be named like a method of every object", async () => {
    const { ledger } = open();
    await ledger.forget(await ledger.record(claimOf("constructor"), undefined));
    expect(ledger.list()).toEqual([]);
  });

  test("are neither replaced nor forgotten by a caller who saw an earlier one", async () => {
    const { ledger, api } = open();
    const moved = await ledger.record({ ...web, group: "other" }, undefined);
    await expect(ledger.record({ ...web, releasing: true }, web)).rejects.toEqual(conflict);
    await expect(ledger.record(web, undefined)).rejects.toEqual(conflict);
    await expect(ledger.forget(web)).rejects.toEqual(conflict);
    expect([ledger.claim("", web.name), api.writes.length]).toEqual([moved, 1]);
  });

  test("count towards a group's limit once, from the moment that they are asked for", async () => {
    const { ledger } = open();
    const first = ledger.record(web, undefined);
    expect([ledger.claimsOnGroup("edge"), ledger.claimsBoundFor("edge")]).toEqual([[], [web]]);
    await first;
    const second = ledger.record({ ...web, tags: [] }, web);
    expect(ledger.claimsBoundFor("edge")).toEqual([web]);
    await second;
  });

  test("follow the ConfigMaps that have the ledger's label, and no others", () => {
    const { ledger, cache, watch } = open();
    const shard = shardOf(claimRecords, "web", JSON.stringify(web));
    watch({ ...shard, metadata: { ...shard.metadata, labels: {} } });
    expect(ledger.isEmpty).toBe(true);
    const labelled = watch(shard);
    expect(ledger.claim("", web.name)).toEqual(web);
    cache.deleted(labelled);
    expect(ledger.isEmpty).toBe(true);
  });
});

describe("writes", () => {
  test("that arrive together take one call for each ConfigMap", async () => {
    const { ledger, api } = open();
    await Promise.all(range(100).map((number) => ledger.record(claimOf(`app-${number}`), undefined)));
    expect(api.writes.sort()).toEqual(range(8).map((shard) => `create taildeck-ledger-${shard}`));
    expect(ledger.claimsOnGroup("edge")).toHaveLength(100);
  });

  test("that arrive during a call are made together in the next", async () => {
    const { ledger, api } = open();
    const later = Promise.withResolvers();
    api.beforeWrite = vi.fn().mockImplementationOnce(() => {
      later.resolve(Promise.all(neighbours.map((claim) => ledger.record(claim, undefined))));
    });
    await Promise.all([ledger.record(web, undefined), later.promise]);
    expect(api.writes.map((write) => write.split(" ")[0])).toEqual(["create", "patch"]);
    expect(ledger.list()).toHaveLength(neighbours.length + 1);
  });

  test("for one name go to the first who asked, and the loser spoils no other", async () => {
    const { ledger } = open();
    const asked = [web, { ...web, holder: "rival/web" }, neighbours[0]];
    const results = await Promise.allSettled(asked.map((claim) => ledger.record(claim, undefined)));
    expect(results).toMatchObject([{ value: web }, { reason: conflict }, { value: neighbours[0] }]);
    expect(ledger.claim("", web.name)).toEqual(web);
  });

  test("are not sent if the record changes while they wait", async () => {
    const { ledger, api, watch } = open();
    const asked = ledger.record(web, undefined);
    watch(shardOf(claimRecords, "web", JSON.stringify({ ...web, version: 2 })));
    await expect(asked).rejects.toEqual(conflict);
    expect(api.writes).toEqual([]);
  });

  test.each([
    ["the ConfigMap", []],
    ["its newest version", [shardOf(claimRecords, claimKey(neighbours[0]), JSON.stringify(neighbours[0]))]],
  ])("overwrite nothing while the cache lacks %s", async (_, stored) => {
    const { ledger, api, texts } = open(stored);
    const rival = JSON.stringify({ ...web, holder: "rival/web" });
    api.store(shardOf(claimRecords, "web", rival));
    await expect(ledger.record(web, undefined)).rejects.toMatchObject({ status: 409 });
    expect(texts()).toEqual({ web: rival });
  });

  test("that fail leave no trace, and can be made again", async () => {
    const { ledger, api } = open();
    api.beforeWrite = vi.fn().mockRejectedValueOnce(new KubeError(500, "etcd is down"));
    const both = () =>
      Promise.allSettled([web, neighbours[0]].map((claim) => ledger.record(claim, undefined)));
    expect(await both()).toMatchObject([{ reason: { status: 500 } }, { reason: { status: 500 } }]);
    expect(ledger.claimsBoundFor("edge")).toEqual([]);
    expect(await both()).toMatchObject([{ value: web }, { value: neighbours[0] }]);
  });
});

describe("devices", () => {
  test("are kept with their owner, who stays on record without any", async () => {
    const { ledger, texts } = open();
    await ledger.recordDevices("u1", { owner, devices: ["n1"] });
    expect(ledger.devicesOf({ metadata: { uid: "u1" } })).toEqual(["n1"]);
    await ledger.recordDevices("u1", { owner, devices: [] });
    expect(ledger.deviceRecord("u1")).toEqual({ owner, devices: [] });
    expect([ledger.deviceOwnersOnTailnet("staging"), ledger.isEmpty]).toEqual([[owner], true]);
    await ledger.recordDevices("u1", undefined);
    expect([ledger.deviceRecord("u1"), texts()]).toEqual([undefined, {}]);
  });

  test("can all be forgotten, which leaves the other records", async () => {
    const { ledger, texts } = open(firstRelease);
    const others = Object.keys(texts()).filter((key) => !key.startsWith("_devices."));
    await ledger.recordDevices("u1", { owner, devices: ["n1"] });
    await ledger.forgetDevices();
    expect(Object.keys(texts())).toEqual(others);
  });
});

describe("a full ConfigMap", () => {
  const filler = "x".repeat(768 * 1024);

  test("has no room for a new claim, though the others have", () => {
    const { ledger } = open([shardOf(claimRecords, "web", JSON.stringify({ ...web, tags: [filler] }))]);
    const elsewhere = ["a", "b", "c"].find(
      (key) => claimRecords.configMapOf(key) !== claimRecords.configMapOf("web"),
    );
    expect([ledger.hasRoomFor(claimKey(neighbours[0])), ledger.hasRoomFor(elsewhere)]).toEqual([false, true]);
  });

  test.each([
    ["takes conditions that are no longer", "y".repeat(filler.length), true],
    ["drops outdated conditions if the new ones are longer", `${filler}y`, false],
  ])("%s", async (_, message, isStored) => {
    const { ledger } = open();
    await ledger.recordConditions("shop/web", alarm(filler));
    await ledger.recordConditions("shop/web", alarm(message));
    expect(ledger.conditionsOf("shop/web")).toEqual(isStored ? alarm(message) : []);
  });
});

test("an Ingress's record goes with its last condition", async () => {
  const { ledger, texts } = open();
  await ledger.recordConditions("shop/web", alarm("no backend"));
  expect(ledger.ingressesWithConditions()).toEqual(["shop/web"]);
  await ledger.recordConditions("shop/web", []);
  expect(texts()).toEqual({});
});

describe.each([
  ["of a later version", (value) => JSON.stringify({ ...value, version: 2 }), /version 2.*upgrade Taildeck/],
  [
    "with a version that is no number",
    (value) => JSON.stringify({ ...value, version: "1" }),
    /malformed; correct it/,
  ],
  ["that is cut short", (value) => JSON.stringify(value).slice(0, -1), /malformed; correct it/],
  ["of the wrong shape", () => "null", /malformed; correct it/],
  ["that is empty", () => "", /malformed; correct it/],
])("a record %s", (_, spoil, cause) => {
  test("keeps its name from being claimed, and is logged once", async () => {
    const { ledger, log, texts } = open([shardOf(claimRecords, "web", spoil(web))]);
    expect([ledger.claim("", web.name), ledger.isEmpty]).toEqual([undefined, false]);
    await expect(ledger.record(web, undefined)).rejects.toThrow(cause);
    await ledger.record(neighbours[0], undefined);
    expect(texts().web).toBe(spoil(web));
    expect(log.error.mock.calls).toEqual([[{ cause: expect.stringMatching(cause) }, expect.any(String)]]);
    expect(log.error.mock.calls[0][0].cause).toContain(
      `web in ConfigMap tailscale/${claimRecords.configMapOf("web")}`,
    );
  });

  test("leaves a served name with its holder, who can change nothing until the record is mended", async () => {
    const { ledger, api, watch } = open([shardOf(claimRecords, "web", spoil(web))]);
    await ledger.adopt(web);
    expect(ledger.claimsOwnedBy(web)).toEqual([web]);
    await expect(ledger.record(web, web)).rejects.toThrow(cause);
    await expect(ledger.forget(web)).rejects.toThrow(cause);
    expect(api.writes).toEqual([]);
    watch(shardOf(claimRecords, "web", JSON.stringify(web)));
    await ledger.forget(web);
    expect(ledger.isEmpty).toBe(true);
  });

  test.each([
    ["owner", spoil(owner), '["n1"]'],
    ["list", JSON.stringify(owner), spoil(["n1"])],
  ])("as the %s of devices keeps both halves as they are", async (_, ownerText, listText) => {
    const { ledger, api } = open([
      shardOf(deviceOwnerRecords, "_owner.u1", ownerText),
      shardOf(deviceListRecords, "_devices.u1", listText),
    ]);
    expect([ledger.list().length, ledger.deviceRecord("u1")]).toEqual([2, undefined]);
    await expect(ledger.recordDevices("u1", { owner, devices: ["n2"] })).rejects.toThrow(cause);
    await expect(ledger.recordDevices("u1", undefined)).rejects.toThrow(cause);
    await expect(ledger.forgetDevices()).rejects.toThrow(cause);
    expect(api.writes).toEqual([]);
  });

  test("of conditions is left alone, and does not block its Ingress", async () => {
    const text = spoil({ ingress: "shop/web", conditions: alarm("old") });
    const { ledger, api, log } = open([shardOf(conditionRecords, conditionsKey("shop/web"), text)]);
    await ledger.recordConditions("shop/web", alarm("new"));
    await ledger.recordConditions("shop/web", []);
    expect([api.writes, log.error.mock.calls.length]).toEqual([[], 1]);
  });
});

test("a record of an unknown type is logged, and is no claim whatever it holds", () => {
  const { ledger, log } = open([shardOf(claimRecords, "_future.web", JSON.stringify(web))]);
  expect([ledger.isEmpty, ledger.claimsOnGroup("edge")]).toEqual([true, []]);
  expect(log.error.mock.calls).toMatchObject([
    [{ cause: expect.stringContaining("upgrade Taildeck") }, expect.any(String)],
  ]);
});

test("a name that is served without any record is adopted in writing", async () => {
  const { ledger, texts } = open();
  await ledger.adopt(web);
  expect(JSON.parse(texts().web)).toEqual({ ...web, version: 1 });
});
