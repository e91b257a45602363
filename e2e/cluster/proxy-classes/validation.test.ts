import { proxyClasses, proxyGroups } from "@taildeck/reconcile/crds";
import { conditionOf, services } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { proxyClass, withPod } from "../../support/builders.ts";
import { cluster, condition, edit, event, inUse, podUidsOf, readyGroup } from "./fixture.ts";

describe.concurrent("validation", () => {
  test("a valid class is ready at its generation", async () => {
    await cluster.create(proxyClass("valid"));
    await condition(proxyClasses, "valid", "ProxyClassReady", {
      status: "True",
      reason: "ProxyClassValid",
      message: "ProxyClassValid",
      observedGeneration: 1,
    });
  });

  test("an invalid edit names its cause, freezes the class's users and restarts nothing", async () => {
    const parent = await inUse("broken", {});
    await readyGroup("broken", { proxyClass: "broken" });
    const before = [await podUidsOf(parent), await podUidsOf("broken")];
    const broken = await edit("broken", withPod({ tailscaleContainer: { image: "FOO bar" } }));

    const message =
      'ProxyClass is not valid: spec.statefulSet.pod.tailscaleContainer.image: Invalid value: "FOO bar": invalid reference format: repository name (library/FOO bar) must be lowercase';
    await condition(proxyClasses, "broken", "ProxyClassReady", {
      status: "False",
      reason: "ProxyClassInvalid",
      message,
    });
    await event(broken, "ProxyClassInvalid", message);
    await condition(services, parent, "TailscaleProxyReady", { status: "False", reason: "ProxyPending" });
    const group = await condition(proxyGroups, "broken", "ProxyGroupReady", {
      status: "False",
      message: expect.stringContaining("not yet in a ready state"),
    });
    expect(conditionOf(group, "ProxyGroupAvailable").status).toBe("True");

    await edit("broken", { statefulSet: null });
    await condition(services, parent, "TailscaleProxyReady");
    expect([await podUidsOf(parent), await podUidsOf("broken")]).toEqual(before);
  });

  test("a class that only the API server can fault is reported on its users", async ({ onTestFinished }) => {
    const parent = await inUse("odd", {});
    // The operator would go on retrying this Service, and so never come to rest.
    onTestFinished(() => cluster.remove(services, parent));
    const before = await podUidsOf(parent);
    await edit("odd", withPod({ tolerations: [{ key: "a", operator: "Sometimes" }] }));
    await event(
      await cluster.get(services, parent),
      "ProxyFailed",
      'tolerations[0].operator: Unsupported value: "Sometimes"',
    );
    expect(await podUidsOf(parent)).toEqual(before);
  });

  test("a class in use can be deleted, and its proxies keep running", async () => {
    const parent = await inUse("doomed", {});
    const before = await podUidsOf(parent);
    await cluster.delete(proxyClasses, "doomed");
    await cluster.gone(proxyClasses, "doomed");
    await condition(services, parent, "TailscaleProxyReady", { reason: "ProxyFailed" });
    expect(await podUidsOf(parent)).toEqual(before);
  });

  test("port ranges are checked against the cluster's and other classes', and again when those go", async () => {
    const ports = (name, port, endPort) =>
      proxyClass(name, { staticEndpoints: { nodePort: { ports: [{ port, endPort }] } } });
    const invalid = (name, text) =>
      condition(proxyClasses, name, "ProxyClassReady", {
        status: "False",
        message: expect.stringContaining(text),
      });
    await cluster.create(ports("low", 80, 90), ports("first", 30000, 30010));
    await invalid("low", 'range "80-90" is not within Cluster configured range "30000-32767"');
    await condition(proxyClasses, "first", "ProxyClassReady");
    await cluster.create(ports("second", 30010, 30020));
    await invalid("second", 'clash with existing ProxyClass "first"');
    await cluster.delete(proxyClasses, "first");
    await condition(proxyClasses, "second", "ProxyClassReady");
  });
});
