import { execFileSync } from "node:child_process";
import { proxyGroups } from "@taildeck/reconcile/crds";
import { deployments, pods, services } from "@taildeck/reconcile/internal/kubernetes/resources";
import { parseKey } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { egressService, haService, loadBalancer, service as plainService } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { nftablesClass } from "./support/nftables-class.ts";
import { type Echo, echoPort, payloadBytes, request } from "./support/request.ts";
import { joinTailnet } from "./support/tailnet-host.ts";
import { briskWithIptables, echoServer, type Path, patience, useTestbed } from "./support/testbed.ts";

const { cluster, laptop, works, fails, serverOf, clientIn, addressOf, containerOf, proxyPodOf, publishedAt } =
  await useTestbed(briskWithIptables);
const { readyGroup } = observe(cluster);

const scale = (key: string, replicas: number) => cluster.patch(deployments, key, { spec: { replicas } });

/** What WireGuard has counted from this peer. */
async function bytesFrom(hostname: string): Promise<number> {
  const peers = Object.values(JSON.parse(await laptop.tailscale("status", "--json")).Peer);
  return peers.find(({ HostName }) => HostName === hostname).RxBytes;
}

describe("a tailnet client reaches a standalone ingress proxy", () => {
  const service = "shop/web";
  let path: Path;

  test("by the name and the address in the Service's status", async () => {
    await cluster.create(echoServer(service), loadBalancer(service));
    const { hostname, ip } = await publishedAt(service);
    path = { service, from: laptop, url: `http://${hostname}` };
    const expected = { server: await serverOf(service), client: await addressOf(await proxyPodOf(service)) };

    expect(await works(path)).toEqual(expected);
    expect(await works({ ...path, url: "http://shop-web" })).toEqual(expected);
    expect(await works({ ...path, url: `http://${ip}` })).toEqual(expected);
    await eventually(async () => expect(await bytesFrom("shop-web")).toBeGreaterThan(4 * payloadBytes));
    expect(cluster.tailnet.deviceNamed("shop-web")).toMatchObject({ name: hostname, tags: ["tag:k8s"] });
  });

  test("but not while the Service has no backend", async () => {
    await scale(service, 0);
    await fails(path, "Down/NoReadyEndpoints");
    await scale(service, 1);
    await works(path);
  });

  test("nor while the proxy is down; it returns as the same device", async () => {
    const { nodeId } = cluster.tailnet.deviceNamed("shop-web");
    const proxy = await proxyPodOf(service);
    await cluster.node.crash(proxy);
    await fails(path, "Down/ReplicaCrashing");
    await cluster.node.recover(proxy);
    await works(path);
    expect(cluster.tailnet.deviceNamed("shop-web").nodeId).toBe(nodeId);
  });

  test("under a new hostname, which the proxy takes without a restart", async () => {
    const proxy = await proxyPodOf(service);
    const container = await containerOf(proxy);
    await cluster.patch(services, service, {
      metadata: { annotations: { "tailscale.com/hostname": "store" } },
    });
    const hostname = `store.${cluster.tailnet.dnsSuffix}`;
    await eventually(async () => expect(await publishedAt(service)).toMatchObject({ hostname }));
    path = { ...path, url: `http://${hostname}` };
    await works(path);
    expect(await containerOf(proxy)).toBe(container);
  });

  test("as a new device, after an admin has deleted the old one", async () => {
    const { nodeId } = cluster.tailnet.deviceNamed("store");
    cluster.tailnet.devices.delete(nodeId);
    const device = await eventually(() => cluster.tailnet.deviceNamed("store"), { timeoutMs: 120_000 });
    await works(path);
    expect(device.addresses).toContain((await publishedAt(service)).ip);
  });

  test("until the Service is deleted, and its device with it", async () => {
    await cluster.delete(services, service);
    await cluster.gone(services, service);
    expect(() => cluster.tailnet.deviceNamed("store")).toThrow("no device");
    expect(await request(path.from, path.url)).toBeUndefined();
  });
});

test("a tailnet client reaches an exposed ExternalName Service", async () => {
  const spec = { type: "ExternalName", externalName: "origin.docs.svc.cluster.local", selector: undefined };
  const alias = plainService("docs/alias", { spec, annotations: { "tailscale.com/expose": "true" } });
  await cluster.create(echoServer("docs/origin"), plainService("docs/origin"), alias);

  const echo = await works({ service: "docs/alias", from: laptop, url: "http://docs-alias" });
  expect(echo.server).toBe(await serverOf("docs/origin"));
  await cluster.delete(services, "docs/alias");
});

describe("a workload reaches a tailnet host", () => {
  const [ipv4] = laptop.device.addresses;
  const pathTo = async (service: string): Promise<Path> => ({
    service,
    from: await clientIn("billing/worker"),
    url: `http://${parseKey(service).name}:${echoPort}`,
  });

  test("never directly, and has no way out of the suite's network", async () => {
    expect(execFileSync("ip", ["route", "show", "default"], { encoding: "utf8" })).toBe("");
    await cluster.create(echoServer("billing/worker"));
    const worker = await clientIn("billing/worker");
    expect(await request(worker, `http://${ipv4}:${echoPort}`)).toBeUndefined();
  });

  test.for([
    ["tailnet-ip", ipv4],
    ["ts-tailnet-target-ip", ipv4],
    ["tailnet-fqdn", laptop.device.name],
  ])("through tailscale.com/%s", async ([annotation, target]) => {
    const service = `billing/${annotation}`;
    await cluster.create(egressService(service, { [`tailscale.com/${annotation}`]: target }));
    const path = await pathTo(service);

    const echo = await works(path);
    const proxy = cluster.tailnet.deviceNamed(`billing-${annotation}`);
    expect(echo).toEqual({ server: "laptop", client: proxy.addresses[0] });
  });

  test("by a name, only once a host has it: until then the proxy keeps exiting", async () => {
    const service = "billing/archive";
    const target = `archive.${cluster.tailnet.dnsSuffix}`;
    await cluster.create(egressService(service, { "tailscale.com/tailnet-fqdn": target }));
    const path = await pathTo(service);
    await fails(path, "Down/TargetNotFound");

    await joinTailnet(cluster, "archive");
    expect((await works(path)).server).toBe("archive");
  });

  test("but not while that host is off the tailnet", async () => {
    const paths = await Promise.all(["billing/tailnet-ip", "billing/tailnet-fqdn"].map(pathTo));
    await laptop.tailscale("down");
    for (const path of paths) await fails(path, "Down/TargetOffline");
    await laptop.tailscale("up");
    for (const path of paths) await works(path);
  });
});

describe("a tailnet client reaches an HA Service", () => {
  const service = "shop/checkout";
  const replicas = ["tailscale/ingress-0", "tailscale/ingress-1"];
  let path: Path;

  /** A replica masquerades, so the backend sees which one carried the request. */
  async function carrierOf({ client }: Echo): Promise<string> {
    const addresses = await Promise.all(replicas.map(addressOf));
    expect(addresses).toContain(client);
    return replicas[addresses.indexOf(client)];
  }

  test("at the Tailscale Service's address", async () => {
    await readyGroup("ingress");
    await cluster.create(echoServer(service), haService(service, "ingress"));
    const { ip } = await publishedAt(service);
    expect(cluster.tailnet.serviceNamed("svc:shop-checkout").addrs).toContain(ip);
    path = { service, from: laptop, url: `http://${ip}` };

    const echo = await works(path);
    expect(echo.server).toBe(await serverOf(service));
    expect(replicas).toContain(await carrierOf(echo));
    expect(cluster.controlPlane.audit.read()).toContainEqual(
      expect.objectContaining({ user: "system:serviceaccount:tailscale:ingress", name: "ingress-0" }),
    );
  });

  test("after the replica that carried it is killed, and not once both are", async () => {
    const first = await carrierOf(await works(path));
    await cluster.node.crash(first);
    const second = await carrierOf(await works(path, "Degraded/ReplicaCrashing"));
    expect(second).not.toBe(first);

    await cluster.node.crash(second);
    await fails(path, "Down/ReplicaCrashing");
    await cluster.node.recover(first);
    expect(await carrierOf(await works(path, "Degraded/ReplicaCrashing"))).toBe(first);
    await cluster.node.recover(second);
    await works(path);
  });

  test("while the Pod that carried it is replaced", async () => {
    const first = await carrierOf(await works(path));
    const formerAddress = await addressOf(first);
    await cluster.delete(pods, first);
    await eventually(async () => {
      expect(await request(path.from, path.url)).not.toMatchObject({ client: formerAddress });
      expect(await addressOf(first)).not.toBe(formerAddress);
    });
    const second = await carrierOf(await works(path));
    expect(second).not.toBe(first);

    // The new Pod has another address, so it must have written its forwarding rules anew.
    await cluster.node.crash(second);
    expect(await carrierOf(await works(path, "Degraded/ReplicaCrashing"))).toBe(first);
    await cluster.node.recover(second);
    await works(path);
  });

  test("only once its hosts are approved", async () => {
    const approve = cluster.tailnet.requireApproval("svc:shop-checkout");
    await fails(path, "Down/HostNotApproved");
    approve();
    await works(path);
  });

  test("and not while it has no backend", async () => {
    await scale(service, 0);
    await fails(path, "Down/NoReadyEndpoints");
    await eventually(() => expect(cluster.tailnet.hostsOf("svc:shop-checkout")).toEqual([]));
    await scale(service, 1);
    await works(path);
  });

  test("after a ProxyClass has rolled the group over to nftables", async () => {
    await cluster.create(nftablesClass);
    await cluster.patch(proxyGroups, "ingress", { spec: { proxyClass: "nftables" } });
    for (const replica of replicas) {
      const logs = () => cluster.kubectl("logs", "--namespace=tailscale", parseKey(replica).name);
      await eventually(async () => expect(await logs()).toContain("running in nftables mode"), patience);
    }
    await works(path);
  });

  test("beside a second one, once the replicas' volumes show it; that one outlives the first", async () => {
    await cluster.create(echoServer("shop/search"));
    await serverOf("shop/search");
    const other = { ...path, service: "shop/search", url: `http://shop-search.${cluster.tailnet.dnsSuffix}` };
    await cluster.node.withStaleVolumes(async () => {
      await cluster.create(haService("shop/search", "ingress"));
      await eventually(() => cluster.tailnet.serviceNamed("svc:shop-search"));
      await fails(other, "Down/RouteNotApplied");
    });
    expect((await works(other)).server).toBe(await serverOf("shop/search"));
    expect((await works(path)).server).toBe(await serverOf(service));

    await cluster.delete(services, service);
    await cluster.gone(services, service);
    await eventually(async () => expect(await request(path.from, path.url)).toBeUndefined());
    await works(other);
  });
});
