import { expect, test } from "vitest";
import { stringify } from "yaml";
import { classWithPod, proxyClass } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { admin, api, attachService, cluster, expectHistory, inZone, save, zoneOf } from "./fixture.ts";

test.concurrent("deleting a class in use names its users and asks first, and a rollback brings it back", async () => {
  await save("busy", inZone("busy", "a"));
  await attachService("busy");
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
    stringify(classWithPod("broken", { tailscaleContainer: { image: "example.com/does-not-exist" } })),
  );
  await attachService("broken");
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
