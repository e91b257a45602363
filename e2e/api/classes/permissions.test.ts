import { expect, test } from "vitest";
import { binding, classRole } from "../support/rbac.ts";
import { admin, api, cluster, inZone, save } from "./fixture.ts";

test("RBAC decides each verb and name, and denials are audited", async () => {
  await cluster.create(classRole("mine", ["get", "update"], ["mine", "unmade"]), binding("mine", "editor"));
  await cluster.untilAllowed("editor", "update", "proxyclasses/mine");
  for (const name of ["mine", "theirs"]) await save(name, inZone(name, "a"));
  const statusesFor = (who, name) => {
    const [path, yaml] = [`/proxy-classes/${name}`, inZone(name, who)];
    const requests = {
      get: ["GET", path],
      export: ["GET", `${path}/export`],
      revisions: ["GET", `${path}/revisions`],
      revision: ["GET", `${path}/revisions/1`],
      preview: ["POST", "/proxy-classes/preview", { yaml }],
      save: ["PUT", path, { yaml }],
      rollback: ["POST", `${path}/revisions/1/rollback`],
      delete: ["DELETE", path],
    };
    return Array.fromAsync(Object.values(requests), (request) => api.statusOf(who, ...request));
  };
  const denied = Array(8).fill(403);
  expect(await statusesFor("viewer", "mine")).toEqual([200, 200, 200, 200, 200, 403, 403, 403]);
  expect(await statusesFor("editor", "mine")).toEqual([200, 200, 200, 200, 200, 200, 200, 403]);
  expect(await statusesFor("editor", "unmade")).toEqual([404, 404, 200, 404, 200, 403, 404, 403]);
  expect(await statusesFor("editor", "theirs")).toEqual(denied);
  expect(await statusesFor("nobody", "absent")).toEqual(denied);
  expect((await api.as("editor").proxyClasses.get.query({ name: "mine" })).can).toEqual({
    update: true,
    delete: false,
  });

  for (const actor of ["viewer", "nobody"]) {
    const { items } = await admin.audit.list.query({ actor });
    expect(items.map(({ action, outcome }) => `${action} ${outcome}`)).toEqual([
      "delete denied",
      "rollback denied",
      "update denied",
    ]);
  }
  const actorsSeenBy = async (who, filter) =>
    new Set((await api.as(who).audit.list.query(filter)).items.map(({ actor }) => actor));
  expect(await actorsSeenBy("editor", {})).toEqual(new Set(["editor"]));
  const empty = { actor: "", proxyClass: "", action: "", outcome: "", q: "" };
  expect(await actorsSeenBy("editor", empty)).toEqual(new Set(["editor"]));
  expect(await actorsSeenBy("editor", { proxyClass: "theirs" })).toEqual(new Set(["editor"]));
  expect(await actorsSeenBy("editor", { proxyClass: "mine" })).toEqual(
    new Set(["admin", "viewer", "editor"]),
  );
});
