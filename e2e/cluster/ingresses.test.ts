// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the proxy fills in these placeholders

import {
  configMaps,
  ingresses,
  roleBindings,
  roles,
  secrets,
  services,
  statefulSets,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { textOf } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { backend, groupKey, haService, ingress, proxyClass, service } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { envOf, observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const cluster = await useCluster({ operator: { OPERATOR_POLL_SECONDS: "1" } });
const { tailnet } = cluster;
const { advertisedBy, childrenOf, condition, event, ledger, podUidsOf, readyGroup, statefulSetOf } =
  observe(cluster);
await Promise.all([readyGroup("edge"), readyGroup("edge-two")]);

const domain = (host) => `${host}.${tailnet.dnsSuffix}`;
const rule = (paths, host) => ({
  host,
  http: { paths: Object.entries(paths).map(([path, to]) => ({ path, pathType: "Prefix", backend: to })) },
});
const patch = (key, change) => cluster.patch(ingresses, key, change);
const annotate = (key, annotations) => patch(key, { metadata: { annotations } });
const ipOf = async (key) => (await cluster.get(services, key)).spec.clusterIP;
const serveConfigOf = async (key) =>
  textOf(
    (await cluster.get(secrets, `tailscale/${(await statefulSetOf(key)).metadata.name}-0`)).data,
    "serve-config",
  );
const handlersOf = async (key) => JSON.parse(await serveConfigOf(key)).Web["${TS_CERT_DOMAIN}:443"].Handlers;
const sitesOf = async (group) =>
  JSON.parse(
    textOf(
      (await cluster.get(configMaps, `tailscale/${group}-ingress-config`)).binaryData,
      "serve-config.json",
    ) ?? "{}",
  ).Services ?? {};
const certificateObjects = (host) =>
  Promise.all([secrets, roles, roleBindings].map((kind) => cluster.find(kind, `tailscale/${domain(host)}`)));

const reachable = (key, hostname, ports = [443]) =>
  eventually(async () => {
    const stored = await cluster.get(ingresses, key);
    expect(stored.status.loadBalancer.ingress).toEqual([
      { hostname, ports: ports.map((port) => ({ port, protocol: "TCP" })) },
    ]);
    return stored;
  });

/** An Ingress whose host is its name, and its backend, once the status has the address. */
async function serve(key, options = {}, ports) {
  const host = key.split("/")[1];
  await cluster.create(service(key), ingress(key, { host, ...options }));
  return reachable(key, domain(host), ports);
}

describe.concurrent("with a proxy of its own", () => {
  test("it runs without privileges, with redirect and Funnel in the serve config", async () => {
    await serve(
      "shop/wiki",
      { annotations: { "tailscale.com/funnel": "true", "tailscale.com/http-redirect": "true" } },
      [443, 80],
    );
    expect(await serveConfigOf("shop/wiki")).toBe(
      '{"TCP":{"443":{"HTTPS":true},"80":{"HTTP":true}},"Web":{"${TS_CERT_DOMAIN}:443":{"Handlers":{"/":{"Proxy":"http://IP:80/"}}},"${TS_CERT_DOMAIN}:80":{"Handlers":{"/":{"Redirect":"301:https://${HOST}${REQUEST_URI}"}}}},"AllowFunnel":{"${TS_CERT_DOMAIN}:443":true,"${TS_CERT_DOMAIN}:80":true}}'.replace(
        "IP",
        await ipOf("shop/wiki"),
      ),
    );
    const proxy = await statefulSetOf("shop/wiki");
    const { initContainers, containers } = proxy.spec.template.spec;
    expect([initContainers, containers[0].securityContext, envOf(proxy)[0]]).toEqual([
      undefined,
      undefined,
      ["TS_USERSPACE", "true"],
    ]);
  });

  test("forwarding the cluster's traffic needs the kernel, and a class picks the staging authority", async () => {
    await cluster.create(proxyClass("staging-ca", { useLetsEncryptStagingEnvironment: true }));
    await serve("shop/forward", {
      labels: { "tailscale.com/proxy-class": "staging-ca" },
      annotations: { "tailscale.com/experimental-forward-cluster-traffic-via-ingress": "true" },
    });
    expect(Object.fromEntries(envOf(await statefulSetOf("shop/forward")))).toMatchObject({
      TS_USERSPACE: "false",
      EXPERIMENTAL_ALLOW_PROXYING_CLUSTER_TRAFFIC_VIA_INGRESS: "true",
      TS_DEBUG_ACME_DIRECTORY_URL: "https://acme-staging-v02.api.letsencrypt.org/directory",
    });
  });

  test("one that comes before its backend says so, and is served once that exists", async () => {
    const [early] = await cluster.create(ingress("shop/early"));
    await event(early, "InvalidIngressBackend", 'failed to get service "early" for path "/"');
    await event(early, "NoValidBackends", "no valid backends");
    expect(await childrenOf("shop/early")).toEqual([]);
    await cluster.create(service("shop/early"));
    await reachable("shop/early", domain("shop-early-ingress"));
    expect(await handlersOf("shop/early")).toEqual({
      "/": { Proxy: `http://${await ipOf("shop/early")}:80/` },
    });
  });

  test("paths change without a restart, and a rule for another host is named", async () => {
    const stored = await serve("shop/paths");
    const pods = await podUidsOf("shop/paths");
    await cluster.create(service("shop/api", { spec: { ports: [{ name: "https", port: 8443 }] } }));
    await patch("shop/paths", {
      spec: {
        rules: [
          {},
          rule({ "/api": backend("api", "https") }),
          rule({ "/x": backend("api") }, "store.example.org"),
        ],
      },
    });
    await event(
      stored,
      "InvalidIngressBackend",
      'rule with host "store.example.org" ignored, unsupported; remove the rule\'s host, or set it to "paths"',
    );
    expect(await handlersOf("shop/paths")).toEqual({
      "/": { Proxy: `http://${await ipOf("shop/paths")}:80/` },
      "/api": { Proxy: `https+insecure://${await ipOf("shop/api")}:8443/api` },
    });
    expect(await podUidsOf("shop/paths")).toEqual(pods);
  });

  test("a typo in the backend takes nothing down, but a deleted Service's address is dropped", async () => {
    const stored = await serve("typo/web");
    const handlers = await handlersOf("typo/web");
    await patch("typo/web", { spec: { defaultBackend: backend("wbe") } });
    await event(stored, "NoValidBackends", "no valid backends");
    expect(await handlersOf("typo/web")).toEqual(handlers);
    await cluster.delete(services, "typo/web");
    await eventually(async () => expect(await handlersOf("typo/web")).toEqual({}));
  });

  test("while its spec is invalid it still loses Funnel and deleted backends", async () => {
    await serve("frozen/site", { annotations: { "tailscale.com/funnel": "true" } });
    await annotate("frozen/site", { "tailscale.com/tags": "x", "tailscale.com/funnel": null });
    await eventually(async () => expect(await serveConfigOf("frozen/site")).not.toContain("AllowFunnel"));
    expect(await handlersOf("frozen/site")).toHaveProperty(["/"]);
    await cluster.delete(services, "frozen/site");
    await eventually(async () => expect(await handlersOf("frozen/site")).toEqual({}));
  });

  test("an address that the next controller has written is left alone", async () => {
    await serve("shop/handover");
    const letGo = cluster.node.holdTermination(
      `tailscale/${(await statefulSetOf("shop/handover")).metadata.name}-0`,
    );
    await patch("shop/handover", { spec: { ingressClassName: "nginx" } });
    const status = { loadBalancer: { ingress: [{ ip: "203.0.113.9" }] } };
    await cluster.kube.patch(
      ingresses,
      { namespace: "shop", name: "handover" },
      { status },
      { subresource: "status" },
    );
    letGo();
    await eventually(async () =>
      expect((await cluster.get(ingresses, "shop/handover")).metadata.finalizers).toBeUndefined(),
    );
    expect((await cluster.get(ingresses, "shop/handover")).status).toEqual(status);
  });

  test("a name at Kubernetes' limit, with dots, is served and cleaned up", async () => {
    const key = `long/a.b.${"c".repeat(60)}.${"d".repeat(60)}.${"e".repeat(60)}.${"f".repeat(60)}.ghijk`;
    await cluster.create(service("long/web"), ingress(key, { spec: { defaultBackend: backend("web") } }));
    await reachable(key, expect.stringMatching(/^long-a-b-c+-[0-9a-f]{8}\./));
    await cluster.delete(ingresses, key);
    await cluster.gone(ingresses, key);
    expect(await cluster.list(statefulSets, "tailscale", "tailscale.com/parent-resource-ns=long")).toEqual(
      [],
    );
  });

  test.for([
    [
      "tags",
      { annotations: { "tailscale.com/tags": "web" } },
      `Ingress contains invalid tags: invalid tag "web"`,
    ],
    ["host", { host: "*.example.org" }, 'invalid hostname "*"'],
    [
      "tls",
      { group: "edge", spec: { tls: [{ hosts: ["a", "b"] }] } },
      "only a single TLS entry with a single host is allowed",
    ],
  ])("bad %s get an Event, and nothing is made", async ([name, options, cause]) => {
    const [, stored] = await cluster.create(service(`bad/${name}`), ingress(`bad/${name}`, options));
    await event(stored, "InvalidIngressConfiguration", cause);
    expect([
      await childrenOf(`bad/${name}`),
      (await cluster.get(ingresses, `bad/${name}`)).metadata.finalizers,
    ]).toEqual([[], undefined]);
  });

  test("another class takes the proxy, device, address and finalizer away", async () => {
    await serve("shop/leaver");
    await patch("shop/leaver", { spec: { ingressClassName: "nginx" } });
    await eventually(async () => {
      const { metadata, status } = await cluster.get(ingresses, "shop/leaver");
      expect([metadata.finalizers, status.loadBalancer, await childrenOf("shop/leaver")]).toEqual([
        undefined,
        {},
        [],
      ]);
    });
    expect(() => tailnet.deviceNamed("leaver")).toThrow();
  });
});

describe.concurrent("on a group", () => {
  test("it becomes a Tailscale Service with a certificate, and deletion leaves nothing", async () => {
    const stored = await serve("ha/store", { group: "edge" });
    expect(stored.metadata.finalizers).toEqual(["tailscale.com/ingress-pg-finalizer"]);
    expect(tailnet.services.get("svc:store").ports).toEqual(["tcp:443"]);
    expect((await sitesOf("edge"))["svc:store"]).toEqual({
      TCP: { 443: { HTTPS: true } },
      Web: {
        [`${domain("store")}:443`]: { Handlers: { "/": { Proxy: `http://${await ipOf("ha/store")}:80/` } } },
      },
    });
    const [secret] = await certificateObjects("store");
    expect([secret.type, textOf(secret.data, "tls.crt")]).toEqual([
      "kubernetes.io/tls",
      expect.stringContaining("BEGIN CERTIFICATE"),
    ]);

    await cluster.delete(ingresses, "ha/store");
    await cluster.gone(ingresses, "ha/store");
    expect([
      await certificateObjects("store"),
      tailnet.services.has("svc:store"),
      (await ledger()).store,
      (await sitesOf("edge"))["svc:store"],
    ]).toEqual([[undefined, undefined, undefined], false, undefined, undefined]);
    expect((await advertisedBy("edge")).flat()).not.toContain("svc:store");
  });

  test("it waits for its certificate and says so, unless port 80 is opened", async () => {
    await readyGroup("slow-ca");
    cluster.node.freeze("tailscale/slow-ca-0", "certificates");
    const [, stored] = await cluster.create(
      service("ha/late"),
      ingress("ha/late", { host: "late", group: "slow-ca" }),
    );
    await event(stored, "CertificatePending", "set tailscale.com/http-endpoint: enabled");
    await eventually(async () => expect(await sitesOf("slow-ca")).toHaveProperty(["svc:late"]));
    expect(await advertisedBy("slow-ca")).toEqual([[], []]);

    await annotate("ha/late", { "tailscale.com/http-endpoint": "enabled" });
    await reachable("ha/late", domain("late"), [80]);
    expect(tailnet.services.get("svc:late").ports).toEqual(["tcp:443", "tcp:80"]);
    cluster.node.thaw("tailscale/slow-ca-0");
    await reachable("ha/late", domain("late"), [443, 80]);
  });

  test("a move keeps the certificate and hands it to the new group, where deletion finds it", async () => {
    await serve("ha/mover", { group: "edge" });
    const [before] = await certificateObjects("mover");
    // Control refuses the tag, which must not keep the certificate from the new group.
    await annotate("ha/mover", { [groupKey]: "edge-two", "tailscale.com/tags": "tag:forbidden" });
    await eventually(async () => {
      const objects = await certificateObjects("mover");
      const [secret, , binding] = objects;
      expect([secret.data, binding.subjects.map(({ name }) => name)]).toEqual([before.data, ["edge-two"]]);
      expect(objects.map(({ metadata }) => metadata.labels[groupKey])).toEqual(Array(3).fill("edge-two"));
      expect(
        tailnet
          .hostsOf("svc:mover")
          .map(({ hostname }) => hostname)
          .sort(),
      ).toEqual(["edge-two-0", "edge-two-1"]);
      expect(await sitesOf("edge")).not.toHaveProperty(["svc:mover"]);
    });
    await cluster.delete(ingresses, "ha/mover");
    await cluster.gone(ingresses, "ha/mover");
    expect(await certificateObjects("mover")).toEqual([undefined, undefined, undefined]);
  });

  test("a standalone Ingress joins a group under the same name, and leaves it again", async () => {
    await serve("ha/joiner");
    await annotate("ha/joiner", { [groupKey]: "edge" });
    await eventually(() => expect(tailnet.hostsOf("svc:joiner")).toHaveLength(2));
    expect(await childrenOf("ha/joiner")).toEqual([`Secret ${domain("joiner")}`]);
    expect(() => tailnet.deviceNamed("joiner")).toThrow();
    const puts = tailnet.requests.filter(
      ({ route, path }) => route === "putService" && path.endsWith("svc:joiner"),
    );
    expect(puts).toMatchObject([{ status: 200 }]);
    await annotate("ha/joiner", { [groupKey]: null });
    await eventually(() => expect(tailnet.deviceNamed("joiner").name).toBe(domain("joiner")));
    expect(await certificateObjects("joiner")).toEqual([undefined, undefined, undefined]);
    await reachable("ha/joiner", domain("joiner"));
  });

  test("Ingresses and Services share one space of names, even under one object name", async () => {
    await cluster.create(
      service("ha/backend"),
      ingress("ha/both", { host: "both", group: "edge", spec: { defaultBackend: backend("backend") } }),
    );
    await reachable("ha/both", domain("both"));
    const [, second] = await cluster.create(
      haService("ha/both", "edge", { annotations: { "tailscale.com/hostname": "both" } }),
      ingress("ha/backend", { host: "both", group: "edge-two" }),
    );
    await condition(services, "ha/both", "TailscaleIngressSvcValid", {
      status: "False",
      message: expect.stringContaining('found duplicate Ingress "ha/both"'),
    });
    await event(
      second,
      "InvalidIngressConfiguration",
      'found duplicate Ingress "ha/both" for hostname "both"',
    );
    await cluster.delete(services, "ha/both");
    await serve("ha/barrier", { group: "edge" });
    expect(tailnet.hostsOf("svc:both")).toHaveLength(2);
  });

  test("an Ingress that would overfill its group is refused, and the others go on", async () => {
    await readyGroup("crowded");
    const large = (index, length) =>
      ingress(`big/i${index}`, {
        host: `big-${index}`,
        group: "crowded",
        annotations: { "tailscale.com/http-endpoint": "enabled" },
        spec: { defaultBackend: undefined, rules: [rule({ [`/${"x".repeat(length)}`]: backend("web") })] },
      });
    const [, huge] = await cluster.create(
      service("big/web"),
      large(0, 40_000),
      large(1, 30_000),
      large(2, 30_000),
    );
    await event(huge, "InvalidIngressConfiguration", "the limit on a ProxyGroup is 32768");
    await eventually(async () =>
      expect(Object.keys(await sitesOf("crowded"))).toEqual(["svc:big-1", "svc:big-2"]),
    );
    const [late] = await cluster.create(large(3, 30_000));
    await event(late, "ProxyGroupFull", "256 KiB");
    await serve("big/small", { group: "crowded" });
  });

  test("a bad edit keeps it serving, and a rename leaves nothing behind", async () => {
    const stored = await serve("ha/edited", { group: "edge" });
    const site = (await sitesOf("edge"))["svc:edited"];
    await patch("ha/edited", {
      metadata: { annotations: { "tailscale.com/tags": "x" } },
      spec: { tls: [{ hosts: ["renamed"] }] },
    });
    await event(stored, "InvalidIngressConfiguration", "invalid tags");
    await serve("ha/edited-barrier", { group: "edge" });
    expect((await sitesOf("edge"))["svc:edited"]).toEqual(site);
    await annotate("ha/edited", { "tailscale.com/tags": null });
    await reachable("ha/edited", domain("renamed"));
    await eventually(async () =>
      expect([tailnet.services.has("svc:edited"), await certificateObjects("edited")]).toEqual([
        false,
        [undefined, undefined, undefined],
      ]),
    );
  });
});

test("a restart repeats no Event, and without its ledger the operator adopts what is served", async () => {
  await cluster.quiet(3_000);
  const mark = cluster.mark();
  await cluster.operator.restart();
  await cluster.quiet(3_000);
  expect(cluster.writesSince(mark)).toEqual({ kube: [], tailnet: [] });

  await cluster.operator.stop();
  const before = [await sitesOf("edge"), await advertisedBy("edge")];
  for (const { metadata } of await cluster.list(configMaps, "tailscale", "taildeck/ledger"))
    await cluster.delete(configMaps, `tailscale/${metadata.name}`);
  // The official operator leaves a moved Ingress in its old group too.
  const leftOver = btoa(
    JSON.stringify({ Services: { ...(await sitesOf("edge-two")), "svc:both": before[0]["svc:both"] } }),
  );
  await cluster.patch(configMaps, "tailscale/edge-two-ingress-config", {
    binaryData: { "serve-config.json": leftOver },
  });
  await cluster.operator.start();
  await eventually(async () => expect(await sitesOf("edge-two")).not.toHaveProperty(["svc:both"]));
  await cluster.quiet(3_000);
  expect([await sitesOf("edge"), await advertisedBy("edge")]).toEqual(before);
  expect(JSON.parse((await ledger()).both)).toMatchObject({
    kind: "Ingress",
    holder: "ha/both",
    domain: domain("both"),
  });
});
