import { proxyClasses } from "@taildeck/reconcile/crds/proxy-class";
import { namespaces, pods, statefulSets } from "@taildeck/reconcile/kubernetes/resources";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { loadBalancer, proxyClass } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { binding, classRole } from "../support/rbac.ts";
import { api, cluster } from "./scene.ts";

const admin = api.as("admin");
// Early, since Kubernetes takes a moment to honour a binding.
await cluster.create(classRole("mine", ["get", "update"], ["mine", "unmade"]), binding("mine", "editor"));

const withPod = (name, pod) => proxyClass(name, { statefulSet: { pod } });
const inZone = (name, zone) => stringify(withPod(name, { labels: { zone } }));
const save = (name, yaml, options) => admin.proxyClasses.save.mutate({ name, yaml, ...options });
const preview = (yaml) => admin.proxyClasses.preview.mutate({ yaml });
const zoneOf = async (name) => (await cluster.get(proxyClasses, name)).spec.statefulSet.pod.labels.zone;
const failure = (code, message) => ({ data: { code }, message: expect.stringMatching(message) });

const whenReady = (name) =>
  eventually(async () => {
    const detail = await admin.proxyClasses.get.query({ name });
    expect(detail.ready).toBe(true);
    return detail;
  });

const expectHistory = (name, expected) =>
  eventually(async () => {
    const { items } = await admin.revisions.list.query({ name });
    expect(items.reverse().map(({ action, author }) => `${action} by ${author}`)).toEqual(expected);
  });

/** Returns a way to read the Pod template of the new Service's proxy. */
async function useClass(name) {
  await cluster.create(loadBalancer(`shop/${name}`, { labels: { "tailscale.com/proxy-class": name } }));
  const proxy = async () =>
    (await cluster.list(statefulSets, "tailscale", `tailscale.com/parent-resource=${name}`))[0];
  await eventually(async () => expect((await admin.proxies.list.query({ proxyClass: name })).total).toBe(1));
  return proxy;
}

describe("saving", () => {
  test("a class is previewed, saved, applied, and rolled back over REST", async () => {
    const path = "/proxy-classes/main";
    expect((await api.rest("admin", "PUT", path, { yaml: inZone("main", "a") })).body).toMatchObject({
      action: "create",
      revision: 1,
    });
    const proxy = await useClass("main");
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
    expect((await api.rest("admin", "GET", "/proxy-classes?limit=1")).body.items).toMatchObject([
      { name: "main", userCount: 1, settings: ["labels"] },
    ]);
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

describe("previewing", () => {
  test("a file of several documents is sent as it is, and nothing is written", async () => {
    const documents = [
      inZone("one", "a"),
      stringify(withPod("two", { nodeSelektor: {} })),
      inZone("three", "a"),
    ];
    const file = `\ufeff${documents.join("---\n")}`.replaceAll("\n", "\r\n");
    const headers = { ...api.headersOf("viewer"), "content-type": "application/yaml" };
    expect((await api.rest(headers, "POST", "/proxy-classes/preview", file)).body).toMatchObject({
      valid: false,
      restarts: false,
      errors: [{ proxyClass: "two", line: 18, message: expect.stringContaining("nodeSelector") }],
      classes: [
        { name: "one", action: "create", canSave: false },
        { name: "three", action: "create", canSave: false },
      ],
    });
    expect(await cluster.find(proxyClasses, "one")).toBeUndefined();
  });

  test("an admission policy's refusal shows in the preview and stops the save", async () => {
    const apiVersion = "admissionregistration.k8s.io/v1";
    const metadata = { name: "no-legacy" };
    const resourceRules = [
      { apiGroups: ["tailscale.com"], apiVersions: ["*"], operations: ["*"], resources: ["proxyclasses"] },
    ];
    const validations = [{ expression: "request.name != 'legacy'", message: "ask the platform team" }];
    await cluster.create(
      {
        apiVersion,
        kind: "ValidatingAdmissionPolicy",
        metadata,
        spec: { matchConstraints: { resourceRules }, validations },
      },
      {
        apiVersion,
        kind: "ValidatingAdmissionPolicyBinding",
        metadata,
        spec: { policyName: metadata.name, validationActions: ["Deny"] },
      },
    );
    await eventually(async () =>
      expect(await preview(inZone("legacy", "a"))).toMatchObject({
        valid: false,
        errors: [
          { reason: "RefusedByKubernetes", message: expect.stringContaining("ask the platform team") },
        ],
      }),
    );
    await expect(save("legacy", inZone("legacy", "a"))).rejects.toThrow("ask the platform team");
  });

  test("a Pod that Pod Security, a LimitRange or a quota would refuse gets a warning", async () => {
    const limited = (name, memory) =>
      stringify(withPod(name, { tailscaleContainer: { resources: { limits: { memory } } } }));
    const refusals = async (yaml) =>
      (await api.as("viewer").proxyClasses.preview.mutate({ yaml })).warnings
        .filter(({ reason }) => reason !== "PriorityClassErased")
        .map(({ reason, message }) => `${reason}: ${message}`);
    const expectRefusal = (yaml, pattern) =>
      eventually(async () => expect(await refusals(yaml)).toEqual([expect.stringMatching(pattern)]));
    const metadata = { namespace: "tailscale", name: "small" };
    await save("bounded", limited("bounded", "64Mi"));
    await useClass("bounded");
    const [fitting, large] = [limited("bounded", "128Mi"), limited("bounded", "2Gi")];
    expect(await refusals(large)).toEqual([]);

    const limits = [{ type: "Container", max: { memory: "1Gi" } }];
    await cluster.create({ apiVersion: "v1", kind: "LimitRange", metadata, spec: { limits } });
    await expectRefusal(large, /^PodRefused.*maximum memory usage per Container is 1Gi/);
    await expectRefusal(limited("unused", "2Gi"), /^PodRefused.*maximum memory/);
    expect(await refusals(fitting)).toEqual([]);

    await cluster.create({
      apiVersion: "v1",
      kind: "ResourceQuota",
      metadata,
      spec: { hard: { pods: "1" } },
    });
    // The sandbox runs no quota controller, and admission goes by the status.
    const status = JSON.stringify({ status: { hard: { pods: "1" }, used: { pods: "1" } } });
    await cluster.kubectl(
      "patch",
      "--namespace=tailscale",
      "resourcequota/small",
      "--subresource=status",
      `--patch=${status}`,
    );
    await expectRefusal(fitting, /^QuotaExceeded/);
    await cluster.kubectl("delete", "--namespace=tailscale", "limitrange/small", "resourcequota/small");

    const level = "pod-security.kubernetes.io/enforce";
    await cluster.patch(namespaces, "tailscale", { metadata: { labels: { [level]: "baseline" } } });
    await expectRefusal(fitting, /^PodRefused.*violates PodSecurity/);
    await cluster.patch(namespaces, "tailscale", { metadata: { labels: { [level]: null } } });
  });

  test("the hash of one draft does not save another", async () => {
    const [{ planHash }] = (await preview(inZone("swapped", "a"))).classes;
    const saveInZone = (zone) =>
      admin.proxyClasses.save.mutate({ name: "swapped", yaml: inZone("swapped", zone), planHash });
    await expect(saveInZone("b")).rejects.toThrow("would not do what it showed");
    expect((await saveInZone("a")).action).toBe("create");
  });

  test("the console can create no real Pod", async () => {
    const asConsole = ["--namespace=tailscale", "--as=system:serviceaccount:tailscale:console"];
    await expect(cluster.kubectl("run", "real", "--image=tailscale", ...asConsole)).rejects.toThrow(
      "only as a dry run",
    );
    expect(await cluster.find(pods, "tailscale/taildeck-preview")).toBeUndefined();
  });

  test("past 1 MiB, YAML is refused", async () => {
    const yaml = `${inZone("big", "a")}#${"x".repeat(2 ** 20)}`;
    expect(await preview(yaml)).toMatchObject({ valid: false, errors: [{ reason: "TooLarge" }] });
    await expect(save("big", yaml)).rejects.toMatchObject(failure("PAYLOAD_TOO_LARGE", /1 MiB/));
  });
});

describe("history", () => {
  const applyAs = (manager, yaml) =>
    cluster.controlPlane.kubectl(
      ["apply", "--server-side", "--force-conflicts", `--field-manager=${manager}`, "--filename=-"],
      yaml,
    );

  test("edits made elsewhere are recorded under their field manager", async () => {
    await applyAs("argocd-controller", inZone("git", "a"));
    await whenReady("git");
    await cluster.kubectl("label", "proxyclass", "git", "team=net");
    await applyAs("hotfix", inZone("git", "b"));
    await cluster.kubectl("label", "proxyclass", "git", "team-");
    await cluster.kubectl("delete", "proxyclass", "git");
    await expectHistory("git", [
      "create by argocd-controller",
      "update by kubectl-label",
      "update by hotfix",
      "update by unknown",
      "delete by unknown",
    ]);
    const { items } = await admin.audit.list.query({ proxyClass: "git", actor: "kubectl-label" });
    expect(items).toMatchObject([
      { source: "cluster", revision: 2, changedFields: ["metadata.labels.team"] },
    ]);
  });

  test("the log tells a creation from an edit of labels, which leaves the generation alone", async () => {
    const labelled = proxyClass("logged");
    await save("logged", stringify(labelled));
    labelled.metadata.labels = { team: "net" };
    await save("logged", stringify(labelled));
    expect(api.entries.filter((entry) => entry.proxyClass === "logged").map(({ action }) => action)).toEqual([
      "create",
      "update",
    ]);
  });

  test("what happened while no console ran is recorded at the next start", async () => {
    for (const name of ["edited", "removed", "untouched"]) await save(name, inZone(name, "a"));
    await api.stop();
    await applyAs("night-shift", inZone("edited", "b"));
    await cluster.kubectl("delete", "proxyclass", "removed");
    await api.start();
    await expectHistory("edited", ["create by admin", "update by night-shift"]);
    await expectHistory("removed", ["create by admin", "delete by unknown"]);
    await expectHistory("untouched", ["create by admin"]);
  });

  test("a revision holds no secret value, and a rollback keeps the live one", async () => {
    const withKey = (zone, value) =>
      stringify(
        withPod("keyed", { labels: { zone }, tailscaleContainer: { env: [{ name: "API_KEY", value }] } }),
      );
    await save("keyed", withKey("a", "first-key"));
    await save("keyed", withKey("b", "second-key"));
    expect((await admin.revisions.get.query({ name: "keyed", number: 1 })).yaml).not.toContain("first-key");
    expect((await admin.revisions.rollback.mutate({ name: "keyed", number: 1 })).keptValues).toEqual([
      "API_KEY",
    ]);
    expect((await cluster.get(proxyClasses, "keyed")).spec).toEqual(parse(withKey("a", "second-key")).spec);

    await admin.proxyClasses.delete.mutate({ name: "keyed" });
    await cluster.gone(proxyClasses, "keyed");
    await expect(admin.revisions.rollback.mutate({ name: "keyed", number: 1 })).rejects.toThrow(
      "Enter it again",
    );
  });

  test("a rollback asks for a hidden value that has changed, and for no other", async () => {
    const withProxy = (zone, host) => {
      const env = [
        { name: "HTTPS_PROXY", value: `http://ada:hunter2@${host}` },
        { name: "PROXY_BYPASS", value: host },
      ];
      return stringify(withPod("proxied", { labels: { zone }, tailscaleContainer: { env } }));
    };
    const rollBack = (body) => api.rest("admin", "POST", "/proxy-classes/proxied/revisions/1/rollback", body);
    await save("proxied", withProxy("a", "proxy"));
    await save("proxied", withProxy("b", "proxy"));
    expect((await rollBack()).body).toMatchObject({ action: "update", keptValues: [] });

    await save("proxied", withProxy("b", "typo"));
    expect(await rollBack()).toMatchObject({
      status: 422,
      body: { message: expect.stringContaining("HTTPS_PROXY") },
    });
    const { missingValues } = await admin.revisions.get.query({ name: "proxied", number: 1 });
    expect(missingValues).toMatchObject([{ name: "HTTPS_PROXY" }]);
    await rollBack({ values: { [missingValues[0].path]: "http://ada:hunter2@proxy" } });
    expect((await cluster.get(proxyClasses, "proxied")).spec).toEqual(parse(withProxy("a", "proxy")).spec);
    expect(api.logs).not.toContain("hunter2");
  });

  test("a deleted class is listed until it is back", async () => {
    const deleted = async () => (await admin.revisions.deleted.query({})).items.map(({ name }) => name);
    await save("mourned", inZone("mourned", "a"));
    await admin.proxyClasses.delete.mutate({ name: "mourned" });
    expect((await deleted())[0]).toBe("mourned");
    expect((await api.rest("nobody", "GET", "/deleted-proxy-classes")).status).toBe(403);
    await admin.revisions.rollback.mutate({ name: "mourned", number: 2 });
    expect(await deleted()).not.toContain("mourned");
  });

  test("an export is clean, and a save keeps kubectl's own record", async () => {
    const tracked = parse(inZone("tidy", "a"));
    tracked.metadata.annotations = { "argocd.argoproj.io/tracking-id": "app:tailscale.com/ProxyClass:/tidy" };
    await cluster.apply(stringify(tracked));
    expect((await whenReady("tidy")).gitOps).toBe("Argo CD");
    const { filename, yaml } = await admin.proxyClasses.export.query({ name: "tidy" });
    expect([filename, parse(yaml)]).toEqual(["tidy.yaml", parse(inZone("tidy", "a"))]);
    await save("tidy", yaml);
    const { annotations } = (await cluster.get(proxyClasses, "tidy")).metadata;
    expect(Object.keys(annotations)).toEqual(["kubectl.kubernetes.io/last-applied-configuration"]);
  });
});

test.concurrent("deleting a class in use names its users and asks first, and a rollback brings it back", async () => {
  await save("busy", inZone("busy", "a"));
  await useClass("busy");
  expect(await api.rest("admin", "DELETE", "/proxy-classes/busy")).toMatchObject({
    status: 409,
    body: { message: expect.stringMatching(/used by Service shop\/busy\..*confirm=busy/) },
  });
  expect((await api.rest("admin", "DELETE", "/proxy-classes/busy?confirm=false")).status).toBe(409);
  expect((await api.rest("admin", "DELETE", "/proxy-classes/busy?confirm=busy")).body).toEqual({
    name: "busy",
    gone: true,
  });
  for (const method of ["GET", "DELETE"])
    expect((await api.rest("admin", method, "/proxy-classes/busy")).status).toBe(404);

  await admin.revisions.rollback.mutate({ name: "busy", number: 1 });
  expect(await zoneOf("busy")).toBe("a");
  await expectHistory("busy", ["create by admin", "delete by admin", "rollback by admin"]);
});

test.concurrent("an Ingress with a proxy of its own is a user too", async () => {
  await save("front", inZone("front", "a"));
  const ingress = (name, ingressClassName, annotations) => ({
    apiVersion: "networking.k8s.io/v1",
    kind: "Ingress",
    metadata: { namespace: "shop", name, labels: { "tailscale.com/proxy-class": "front" }, annotations },
    spec: { ingressClassName, defaultBackend: { service: { name: "web", port: { number: 80 } } } },
  });
  await cluster.create(
    ingress("foreign", "nginx"),
    ingress("grouped", "tailscale", { "tailscale.com/proxy-group": "edge" }),
    ingress("site", "tailscale"),
  );
  await eventually(async () =>
    expect((await admin.proxyClasses.get.query({ name: "front" })).users).toEqual([
      { kind: "Ingress", namespace: "shop", name: "site" },
    ]),
  );
  await expect(admin.proxyClasses.delete.mutate({ name: "front" })).rejects.toThrow("Ingress shop/site");
});

test.concurrent("a class shows the health of its proxies", async () => {
  await save(
    "broken",
    stringify(withPod("broken", { tailscaleContainer: { image: "example.com/does-not-exist" } })),
  );
  await useClass("broken");
  await eventually(async () =>
    expect(await admin.proxyClasses.get.query({ name: "broken" })).toMatchObject({
      ready: true,
      proxyCounts: { Down: 1, Healthy: 0 },
      proxies: [
        { parent: { name: "broken" }, health: { message: expect.stringContaining("does-not-exist") } },
      ],
    }),
  );
});

test.concurrent("a class that a finalizer holds says so", async () => {
  const held = proxyClass("held");
  held.metadata.finalizers = ["example.com/backup"];
  await cluster.create(held);
  expect(await admin.proxyClasses.delete.mutate({ name: "held" })).toEqual({ name: "held", gone: false });
  expect(await admin.proxyClasses.get.query({ name: "held" })).toMatchObject({
    ready: false,
    message: expect.stringMatching(/being deleted.*example\.com\/backup/),
  });
});

test.concurrent("RBAC decides each verb and name, and denials are audited", async () => {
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
    return Array.fromAsync(
      Object.values(requests),
      async (request) => (await api.rest(who, ...request)).status,
    );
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
