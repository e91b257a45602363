import { proxyClasses } from "@taildeck/reconcile/crds";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { proxyClass } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import {
  admin,
  api,
  attachService,
  cluster,
  expectHistory,
  failure,
  inZone,
  preview,
  save,
  whenReady,
  zoneOf,
} from "./fixture.ts";

describe("saving", () => {
  test("a class is previewed, saved, applied, and rolled back over REST", async () => {
    const path = "/proxy-classes/main";
    expect((await api.rest("admin", "PUT", path, { yaml: inZone("main", "a") })).body).toMatchObject({
      action: "create",
      revision: 1,
    });
    const proxy = await attachService("main");
    const { name } = (await proxy()).metadata;

    const { body: previewed } = await api.rest("admin", "POST", "/proxy-classes/preview", {
      yaml: inZone("main", "b"),
    });
    expect(previewed).toMatchObject({
      valid: true,
      restarts: true,
      errors: [],
      classes: [{ name: "main", action: "update", canSave: true }],
      affected: [
        { name, restarts: true, interrupts: [{ kind: "Service", namespace: "shop", name: "main" }] },
      ],
    });
    expect(previewed.affected[0].diff).toMatch(/^- +zone: a\n\+ +zone: b$/m);
    expect(await zoneOf("main")).toBe("a");

    await api.rest("admin", "PUT", path, { yaml: inZone("main", "b") });
    await eventually(async () => expect((await proxy()).spec.template.metadata.labels.zone).toBe("b"));
    expect((await api.rest("admin", "GET", `${path}/revisions/2`)).body).toMatchObject({
      author: "admin",
      changedFields: ["spec.statefulSet.pod.labels.zone"],
      diff: expect.stringMatching(/^- +zone: a\n\+ +zone: b$/m),
    });

    expect((await api.rest("admin", "POST", `${path}/revisions/1/rollback`)).body).toMatchObject({
      revision: 3,
    });
    await eventually(async () => expect((await proxy()).spec.template.metadata.labels.zone).toBe("a"));
    await expectHistory("main", ["create by admin", "update by admin", "rollback by admin"]);
    expect((await cluster.get(proxyClasses, "main")).metadata.finalizers).toEqual([
      "tailscale.com/finalizer",
    ]);
    const position = (await cluster.list(proxyClasses)).findIndex(({ metadata }) => metadata.name === "main");
    const { items } = (await api.rest("admin", "GET", `/proxy-classes?limit=${position + 1}`)).body;
    expect(items.slice(position)).toMatchObject([{ name: "main", userCount: 1, settings: ["labels"] }]);
  });

  test("saving what is already there adds no revision", async () => {
    await save("same", inZone("same", "a"));
    const { yaml } = await whenReady("same");
    for (const text of [yaml, await cluster.kubectl("get", "proxyclass", "same", "--output=yaml")]) {
      expect(await save("same", text)).toMatchObject({ action: "unchanged", revision: null });
    }
    await expectHistory("same", ["create by admin"]);
  });

  test("the operator's status is no conflict, but someone's edit is", async () => {
    const created = await save("shared", inZone("shared", "a"));
    expect((await whenReady("shared")).resourceVersion).not.toBe(created.resourceVersion);
    const { resourceVersion } = await save("shared", inZone("shared", "b"), {
      resourceVersion: created.resourceVersion,
    });
    const exported = await cluster.kubectl("get", "proxyclass", "shared", "--output=yaml");

    await cluster.apply(inZone("shared", "theirs"));
    const conflict = failure("CONFLICT", /has changed since you read it/);
    await expect(save("shared", inZone("shared", "c"), { resourceVersion })).rejects.toMatchObject(conflict);
    await expect(save("shared", exported)).rejects.toMatchObject(conflict);
    const [current] = (await preview(exported)).classes;
    await expect(
      save("shared", exported, { resourceVersion: current.resourceVersion }),
    ).rejects.toMatchObject(conflict);
    await expect(
      admin.revisions.rollback.mutate({ name: "shared", number: 1, resourceVersion }),
    ).rejects.toMatchObject(conflict);
    await expect(save("shared", inZone("shared", "c"), { create: true })).rejects.toThrow("already exists");
    expect((await preview(exported)).warnings).toContainEqual(
      expect.objectContaining({ reason: "StaleVersion" }),
    );
    expect(await zoneOf("shared")).toBe("theirs");

    await cluster.kubectl("delete", "proxyclass", "shared");
    await expect(save("shared", exported)).rejects.toThrow("has been deleted since you read it");
    expect((await preview(exported)).warnings).toContainEqual(
      expect.objectContaining({ reason: "StaleVersion", message: expect.stringContaining("deleted") }),
    );
    expect(await save("copy", exported.replace("name: shared", "name: copy"))).toMatchObject({
      action: "create",
    });
  });

  test("a save that is sent again is no conflict", async () => {
    const { resourceVersion } = await save("again", inZone("again", "a"));
    const send = () => save("again", inZone("again", "b"), { resourceVersion });
    expect([await send(), await send()]).toMatchObject([{ action: "update" }, { action: "unchanged" }]);
  });

  test("a rollback that was previewed as a restore does not replace a class made since", async () => {
    await save("reborn", inZone("reborn", "a"));
    await admin.proxyClasses.delete.mutate({ name: "reborn" });
    const [{ planHash }] = (await preview(inZone("reborn", "a"))).classes;
    await cluster.apply(inZone("reborn", "theirs"));
    const path = "/proxy-classes/reborn/revisions/1/rollback";
    expect((await api.rest("admin", "POST", path, { planHash })).status).toBe(412);
    expect(await zoneOf("reborn")).toBe("theirs");
  });

  test("a query parameter that a write would ignore is refused", async () => {
    await save("guarded", inZone("guarded", "a"));
    const yaml = inZone("guarded", "b");
    for (const [method, path, parameter, body] of [
      ["PUT", "", "dryRun", { yaml }],
      ["PUT", "", "resourceVersion", { yaml }],
      ["POST", "/revisions/1/rollback", "resourceVersion"],
      ["DELETE", "", "dryRun"],
    ]) {
      expect(
        await api.rest("admin", method, `/proxy-classes/guarded${path}?${parameter}=1`, body),
      ).toMatchObject({
        status: 400,
        body: { message: expect.stringContaining(parameter) },
      });
    }
    expect(await zoneOf("guarded")).toBe("a");
  });

  test("of saves at once from one version, one wins", async () => {
    const { resourceVersion } = await save("race", inZone("race", "start"));
    const zones = ["a", "b", "c", "d"];
    const results = await Promise.allSettled(
      zones.map((zone) => save("race", inZone("race", zone), { resourceVersion })),
    );
    const outcomes = results.map(({ reason }) => reason?.data.code ?? "saved");
    expect(outcomes.toSorted()).toEqual(["CONFLICT", "CONFLICT", "CONFLICT", "saved"]);
    expect(await zoneOf("race")).toBe(zones[outcomes.indexOf("saved")]);
    await expectHistory("race", ["create by admin", "update by admin"]);
  });

  test("of saves at once without a version, none is refused", async () => {
    const results = await Promise.all(
      Array.from({ length: 25 }, (_, zone) => save("crowded", inZone("crowded", `z${zone}`))),
    );
    const revisions = results.map(({ revision }) => revision);
    expect(new Set(revisions).size).toBe(25);
    expect(await zoneOf("crowded")).toBe(`z${revisions.indexOf(25)}`);
  });

  test.each([
    [
      "a misplaced field",
      stringify(proxyClass("bad", { priorityClassName: "x" })),
      /^line 6: .*spec\.statefulSet\.pod/,
    ],
    ["another name", inZone("other", "a"), /^line 4: metadata\.name must be "bad"/],
    ["two classes", `${inZone("bad", "a")}---\n${inZone("other", "a")}`, /holds 2 classes/],
    ["nothing", "# empty\n", /no ProxyClass/],
    [
      "a missing CRD",
      stringify(proxyClass("bad", { metrics: { enable: true, serviceMonitor: { enable: true } } })),
      /CRD was not found/,
    ],
  ])("%s is refused", async (_, yaml, message) => {
    await expect(save("bad", yaml)).rejects.toMatchObject(failure("UNPROCESSABLE_CONTENT", message));
    expect(await cluster.find(proxyClasses, "bad")).toBeUndefined();
  });
});
