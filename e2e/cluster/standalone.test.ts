import { conditionOf, secrets, services, statefulSets, textOf } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { expectAtRest } from "../support/at-rest.ts";
import { egressService, loadBalancer, proxyClass, service } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { envOf, observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const cluster = await useCluster({ operator: { OPERATOR_POLL_SECONDS: "1" } });
const { tailnet } = cluster;
const { annotate, childrenOf, condition, event, podUidsOf, statefulSetOf } = observe(cluster);

const running = (key) => condition(services, key, "TailscaleProxyRunning");
const exposed = (key, annotations = {}, spec = {}) =>
  service(key, { annotations: { "tailscale.com/expose": "true", ...annotations }, spec });
const devicesNamed = (hostname) =>
  [...tailnet.devices.values()].filter((device) => device.hostname === hostname);
const keysFor = (name) =>
  [...tailnet.keys.values()].filter(({ description }) => description.includes(`ts-${name}-`));

describe.concurrent("ingress", () => {
  test("a Tailscale load balancer gets a proxy, a device and the device's addresses", async () => {
    await cluster.create(loadBalancer("shop/cart"));
    await running("shop/cart");
    const cart = await condition(services, "shop/cart", "TailscaleProxyReady", {
      status: "True",
      reason: "ProxyCreated",
    });
    const device = tailnet.deviceNamed("shop-cart");
    expect(cart.metadata.finalizers).toEqual(["tailscale.com/finalizer"]);
    expect(cart.status.loadBalancer.ingress).toMatchObject([
      { hostname: device.name },
      { ip: device.addresses[0] },
    ]);
    expect(keysFor("cart")).toMatchObject([
      { tags: ["tag:k8s"], reusable: false, ephemeral: false, preauthorized: true, spent: true },
    ]);

    const proxy = await statefulSetOf("shop/cart");
    const { name } = proxy.metadata;
    expect(name).toMatch(/^ts-cart-[a-z0-9]{5}$/);
    expect(proxy.spec).toMatchObject({
      replicas: 1,
      serviceName: name,
      selector: { matchLabels: { app: cart.metadata.uid } },
    });
    expect(proxy.spec.template.metadata.annotations).toEqual({
      "tailscale.com/operator-last-set-cluster-ip": cart.spec.clusterIP,
    });
    expect(envOf(proxy)).toEqual([
      ["TS_USERSPACE", "false"],
      ["POD_IP", "status.podIP"],
      ["POD_NAME", "metadata.name"],
      ["POD_UID", "metadata.uid"],
      ["TS_KUBE_SECRET", "$(POD_NAME)"],
      ["TS_EXPERIMENTAL_SERVICE_AUTO_ADVERTISEMENT", "false"],
      ["TS_EXPERIMENTAL_VERSIONED_CONFIG_DIR", "/etc/tsconfig/$(POD_NAME)"],
      ["TS_DEBUG_ACME_FORCE_RENEWAL", "true"],
      ["TS_DEST_IP", cart.spec.clusterIP],
      ["TS_INTERNAL_APP", "k8s-operator-ingress-proxy"],
    ]);
    expect((await cluster.get(services, `tailscale/${name}`)).spec).toMatchObject({
      clusterIP: "None",
      selector: { app: cart.metadata.uid },
    });
    await eventually(async () =>
      expect(textOf((await cluster.get(secrets, `tailscale/${name}-0`)).data, "cap-107.hujson")).toBe(
        `{"Version":"alpha0","Locked":false,"ServerURL":"${cluster.tailnets.url}","Hostname":"shop-cart","acceptDNS":false,"acceptRoutes":false,"AppConnector":{"Advertise":false},"NoStatefulFiltering":true}`,
      ),
    );
  });

  test("the expose annotation takes a hostname and tags, and a new hostname restarts nothing", async () => {
    tailnet.allowTags("tag:web", "tag:prod");
    await cluster.create(
      exposed("shop/wiki", { "tailscale.com/hostname": "wiki", "tailscale.com/tags": "tag:web, tag:prod" }),
    );
    expect((await running("shop/wiki")).status.loadBalancer).toEqual({});
    expect(tailnet.deviceNamed("wiki").tags).toEqual(["tag:web", "tag:prod"]);

    const pods = await podUidsOf("shop/wiki");
    await annotate("shop/wiki", { "tailscale.com/hostname": "handbook" });
    await eventually(() => tailnet.deviceNamed("handbook"));
    expect(await podUidsOf("shop/wiki")).toEqual(pods);
  });

  test("tags edited after the first login are reported until the device has them", async () => {
    await cluster.create(exposed("shop/retag"));
    await running("shop/retag");
    await annotate("shop/retag", { "tailscale.com/tags": "tag:payments" });
    await condition(services, "shop/retag", "TailscaleDeviceTagsMatch", {
      status: "False",
      message: expect.stringContaining("[tag:k8s], not [tag:payments]"),
    });
    tailnet.deviceNamed("shop-retag").tags = ["tag:payments"];
    await eventually(
      async () => !conditionOf(await cluster.get(services, "shop/retag"), "TailscaleDeviceTagsMatch"),
    );
  });

  test("an ExternalName Service is exposed by its DNS name", async () => {
    await cluster.create(
      exposed("shop/rds", {}, { type: "ExternalName", externalName: "db.example.org", selector: undefined }),
    );
    expect(envOf(await statefulSetOf("shop/rds"))).toContainEqual([
      "TS_EXPERIMENTAL_DEST_DNS_NAME",
      "db.example.org",
    ]);
  });

  test("long names that differ only at the end get a proxy each", async () => {
    const keys = ["a", "b"].map(
      (last) => `shop/warehouse-inventory-reconciliation-reporting-gateway-internal-${last}`,
    );
    await cluster.create(
      ...keys.map((key) => exposed(key, { "tailscale.com/hostname": `stock-${key.at(-1)}` })),
    );
    await Promise.all(keys.map(running));
    const names = await Promise.all(keys.map(async (key) => (await statefulSetOf(key)).metadata.name));
    expect(new Set(names).size).toBe(2);
    expect(names.map((name) => name.length)).toEqual([52, 52]);
    expect([devicesNamed("stock-a").length, devicesNamed("stock-b").length]).toEqual([1, 1]);
  });

  test("a misspelt annotation is pointed out, and the Service still gets its proxy", async () => {
    const [typo] = await cluster.create(exposed("shop/typo", { "tailscale.com/proxyclass": "sized" }));
    await event(
      typo,
      "UnknownAnnotation",
      "tailscale.com/proxyclass has no effect on a Service; did you mean tailscale.com/proxy-class?",
    );
    await running("shop/typo");
  });
});

describe.concurrent("egress", () => {
  test.for([
    [
      "by-ip",
      { "tailscale.com/tailnet-ip": "100.64.0.9" },
      ["TS_TAILNET_TARGET_IP", "100.64.0.9"],
      undefined,
    ],
    [
      "by-name",
      { "tailscale.com/tailnet-fqdn": "db.tail1.ts.net" },
      ["TS_TAILNET_TARGET_FQDN", "db.tail1.ts.net."],
      undefined,
    ],
    [
      "deprecated",
      { "tailscale.com/ts-tailnet-target-ip": "100.64.0.7" },
      ["TS_TAILNET_TARGET_IP", "100.64.0.7"],
      "rename it to tailscale.com/tailnet-ip",
    ],
    [
      "both",
      { "tailscale.com/ts-tailnet-target-ip": "100.64.0.7", "tailscale.com/tailnet-ip": "100.64.0.8" },
      ["TS_TAILNET_TARGET_IP", "100.64.0.8"],
      "is set and wins",
    ],
  ])(
    "%s: the Service becomes an alias of a proxy for its target",
    async ([name, annotations, variable, warning]) => {
      await cluster.create(egressService(`out/${name}`, annotations));
      const stored = await condition(services, `out/${name}`, "TailscaleProxyReady");
      const proxy = await statefulSetOf(`out/${name}`);
      expect(envOf(proxy).slice(-2)).toEqual([variable, ["TS_INTERNAL_APP", "k8s-operator-egress-proxy"]]);
      expect(stored.spec.externalName).toBe(`${proxy.metadata.name}.tailscale.svc.cluster.local`);
      if (warning) await event(stored, "DeprecatedAnnotation", warning);
      else expect(conditionOf(stored, "TailscaleWarnings")).toBeUndefined();
    },
  );

  test("an alias that GitOps resets comes back, with no restart and no new key", async () => {
    const manifest = egressService("out/reset", {
      "tailscale.com/tailnet-fqdn": "billing.example-net.ts.net",
    });
    await cluster.create(manifest);
    const { spec } = await running("out/reset");
    const pods = await podUidsOf("out/reset");
    for (let reset = 0; reset < 5; reset++) {
      await cluster.controlPlane.kubectl(
        ["apply", "--server-side", "--force-conflicts", "--filename=-"],
        JSON.stringify(manifest),
      );
      await eventually(async () => expect((await cluster.get(services, "out/reset")).spec).toEqual(spec));
    }
    await condition(services, "out/reset", "TailscaleWarnings", {
      message: expect.stringContaining("keeps resetting spec.externalName"),
    });
    await event(
      await cluster.get(services, "out/reset"),
      "ExternalNameContested",
      "have your GitOps tool ignore that field",
    );
    expect(await podUidsOf("out/reset")).toEqual(pods);
    expect(keysFor("reset")).toHaveLength(1);
  });

  test("removing the annotation gives the Service its own spec back", async () => {
    await cluster.create(service("out/undo", { annotations: { "tailscale.com/tailnet-ip": "100.64.0.9" } }));
    expect((await running("out/undo")).spec).not.toHaveProperty("selector");
    await annotate("out/undo", { "tailscale.com/tailnet-ip": null });
    await eventually(async () => expect(await childrenOf("out/undo")).toEqual([]));
    expect((await cluster.get(services, "out/undo")).spec).toMatchObject({
      type: "ClusterIP",
      selector: { app: "undo" },
    });
  });

  test("egress turned into ingress forwards to the Service, not to its own proxy", async () => {
    await cluster.create(service("out/turn", { annotations: { "tailscale.com/tailnet-ip": "100.64.0.9" } }));
    await running("out/turn");
    await annotate("out/turn", { "tailscale.com/tailnet-ip": null, "tailscale.com/expose": "true" });
    await eventually(async () => {
      const { clusterIP } = (await cluster.get(services, "out/turn")).spec;
      const proxy = await statefulSetOf("out/turn");
      expect(envOf(proxy)).toContainEqual(["TS_DEST_IP", clusterIP]);
      expect(proxy.spec.template.metadata.annotations).toEqual({
        "tailscale.com/operator-last-set-cluster-ip": clusterIP,
      });
    });
  });
});

describe.concurrent("bad input", () => {
  test.for([
    ["headless", exposed("bad/headless", {}, { clusterIP: "None" }), "headless Services are not supported."],
    [
      "hostname",
      exposed("bad/hostname", { "tailscale.com/hostname": "a_b" }),
      `invalid Tailscale hostname specified "a_b": "a_b" is not a valid DNS label: contains invalid character '_'`,
    ],
    [
      "target",
      egressService("bad/target", { "tailscale.com/tailnet-fqdn": "example.org" }),
      `invalid value of annotation tailscale.com/tailnet-fqdn: "example.org" does not appear to be a valid MagicDNS name`,
    ],
  ])("%s: a condition and an Event name the cause, and nothing is made", async ([name, object, cause]) => {
    await cluster.create(object);
    const message = `unable to provision proxy resources: invalid Service: ${cause}`;
    const stored = await condition(services, `bad/${name}`, "TailscaleProxyReady", {
      status: "False",
      reason: "ProxyInvalid",
      message,
    });
    await event(stored, "INVALIDSERVICE", message);
    expect([stored.metadata.finalizers, await childrenOf(`bad/${name}`), keysFor(name)]).toEqual([
      undefined,
      [],
      [],
    ]);
    await cluster.delete(services, `bad/${name}`);
    await cluster.gone(services, `bad/${name}`);
  });

  test("an invalid edit leaves the proxy running, and mending it clears the condition", async () => {
    await cluster.create(loadBalancer("bad/edit"));
    const before = await running("bad/edit");
    const pods = await podUidsOf("bad/edit");
    await annotate("bad/edit", { "tailscale.com/tags": "k8s" });
    const invalid = await condition(services, "bad/edit", "TailscaleProxyReady", { reason: "ProxyInvalid" });
    expect(invalid.status.loadBalancer).toEqual(before.status.loadBalancer);
    await annotate("bad/edit", { "tailscale.com/tags": null });
    await condition(services, "bad/edit", "TailscaleProxyReady");
    expect(await podUidsOf("bad/edit")).toEqual(pods);
  });

  test("a tag that the policy does not allow is reported in control's words, and retried", async () => {
    const [stored] = await cluster.create(exposed("bad/policy", { "tailscale.com/tags": "tag:later" }));
    await event(
      stored,
      "ProxyFailed",
      "failed to provision: requested tags [tag:later] are invalid or not permitted (400)",
    );
    tailnet.allowTags("tag:later");
    await running("bad/policy");
  });
});

describe.concurrent("repair and cleanup", () => {
  test("deletion removes the device, but only after the Pod has stopped", async () => {
    await cluster.create(loadBalancer("old/gone"));
    await running("old/gone");
    const { name } = (await statefulSetOf("old/gone")).metadata;
    const letGo = cluster.node.holdTermination(`tailscale/${name}-0`);
    await cluster.delete(services, "old/gone");
    await condition(services, "old/gone", "TailscaleProxyRunning", { status: "False" });
    expect(devicesNamed("old-gone")).toHaveLength(1);
    letGo();
    await cluster.gone(services, "old/gone");
    expect([await childrenOf("old/gone"), devicesNamed("old-gone")]).toEqual([[], []]);
  });

  test("a Service that is no longer exposed loses its proxy, conditions and finalizer", async () => {
    await cluster.create(exposed("old/hidden"));
    await running("old/hidden");
    tailnet.devices.delete(tailnet.deviceNamed("old-hidden").nodeId);
    await annotate("old/hidden", { "tailscale.com/expose": "false" });
    await eventually(async () => {
      const { metadata, status } = await cluster.get(services, "old/hidden");
      expect([metadata.finalizers, status.conditions]).toEqual([undefined, undefined]);
    });
    expect(await childrenOf("old/hidden")).toEqual([]);
  });

  test("while control cannot delete the device, the finalizer stays and says why", async () => {
    await cluster.create(exposed("old/stuck"));
    await running("old/stuck");
    const mend = tailnet.fail({
      route: "deleteDevice",
      pathIncludes: tailnet.deviceNamed("old-stuck").nodeId,
    });
    await cluster.delete(services, "old/stuck");
    await condition(services, "old/stuck", "TailscaleProxyReady", {
      reason: "ProxyFailed",
      message: expect.stringContaining("(500)"),
    });
    mend();
    await cluster.gone(services, "old/stuck");
    expect(devicesNamed("old-stuck")).toEqual([]);
  });

  test("deleted children come back under their names, with the same device", async () => {
    await cluster.create(exposed("old/drift"));
    await running("old/drift");
    const { name, uid } = (await statefulSetOf("old/drift")).metadata;
    await cluster.delete(services, `tailscale/${name}`);
    await cluster.delete(statefulSets, `tailscale/${name}`);
    await eventually(async () =>
      expect((await cluster.get(statefulSets, `tailscale/${name}`)).metadata.uid).not.toBe(uid),
    );
    await eventually(() => cluster.get(services, `tailscale/${name}`));
    expect([devicesNamed("old-drift").length, keysFor("drift").length]).toEqual([1, 1]);
  });

  test("a child that loses its labels gets them back, and the proxy no second key", async () => {
    await cluster.create(exposed("old/stripped"));
    await running("old/stripped");
    const { name, labels } = (await statefulSetOf("old/stripped")).metadata;
    for (const [kind, key] of [
      [statefulSets, `tailscale/${name}`],
      [services, `tailscale/${name}`],
      [secrets, `tailscale/${name}-0`],
    ]) {
      await cluster.patch(kind, key, { metadata: { labels: null } });
      await eventually(async () => expect((await cluster.get(kind, key)).metadata.labels).toEqual(labels));
    }
    expect(keysFor("stripped")).toHaveLength(1);
  });

  test("a proxy whose Service vanished stops, and a restored Service takes over its device", async () => {
    await cluster.create(exposed("old/restored"));
    await running("old/restored");
    const { nodeId } = tailnet.deviceNamed("old-restored");
    // An invalid Service is not given its finalizer back.
    await cluster.patch(services, "old/restored", {
      metadata: { finalizers: null, annotations: { "tailscale.com/tags": "" } },
    });
    await cluster.delete(services, "old/restored");
    await cluster.gone(services, "old/restored");
    await eventually(async () => expect(await podUidsOf("old/restored")).toEqual([]));
    const [{ metadata }] = await cluster.create(exposed("old/restored"));
    await eventually(async () =>
      expect((await statefulSetOf("old/restored")).spec.selector.matchLabels.app).toBe(metadata.uid),
    );
    await running("old/restored");
    expect(devicesNamed("old-restored")).toMatchObject([{ nodeId }]);
  });

  test("the key of a proxy that never logged in is revoked", async () => {
    await cluster.create(
      proxyClass("unpullable", { statefulSet: { pod: { tailscaleContainer: { image: "does-not-exist" } } } }),
      exposed("old/unborn", { "tailscale.com/proxy-class": "unpullable" }),
    );
    await statefulSetOf("old/unborn");
    await cluster.delete(services, "old/unborn");
    await cluster.gone(services, "old/unborn");
    expect(keysFor("unborn")).toMatchObject([{ spent: false, revoked: expect.any(String) }]);
  });
});

test("fifty edits of a label neither lengthen nor rewrite the status", async () => {
  await cluster.create(loadBalancer("shop/steady"));
  await running("shop/steady");
  const { status } = await condition(services, "shop/steady", "TailscaleProxyReady");
  await cluster.quiet(300);
  const mark = cluster.mark();
  for (let edit = 0; edit < 50; edit++)
    await cluster.patch(services, "shop/steady", { metadata: { labels: { edit: String(edit) } } });
  // The one write that this calls for shows that the operator has seen all before it.
  await annotate("shop/steady", { "tailscale.com/barrier": "" });
  const after = await condition(services, "shop/steady", "TailscaleWarnings");
  expect(after.status.loadBalancer.ingress).toHaveLength(2);
  expect(after.status.loadBalancer).toEqual(status.loadBalancer);
  await eventually(() =>
    expect(cluster.writesSince(mark).kube.filter(({ name }) => name === "steady")).toHaveLength(1),
  );
});

test("after all of that, another look at each object writes nothing", () => expectAtRest(cluster));
