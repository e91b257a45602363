import { connectors } from "@taildeck/reconcile/internal/crds/connector";
import { parseKey, pods, services } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { connector, egressService, service as plainService } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { serviceRange } from "./support/addresses.ts";
import { nftablesClass } from "./support/nftables-class.ts";
import { echoPort, request } from "./support/request.ts";
import { briskWithIptables, echoServer, type Path, useTestbed } from "./support/testbed.ts";

const { cluster, release, laptop, works, fails, serverOf, clientIn, addressOf, containerOf } =
  await useTestbed(briskWithIptables);
const { statefulSetOf, readyGroup, annotate } = observe(cluster);

describe("a workload reaches a tailnet host through an egress ProxyGroup", () => {
  const tailnetAddressOf = (replica: string) => cluster.tailnet.deviceNamed(replica).addresses[0];
  let path: Path;

  async function open(name: string, target: Record<string, string>): Promise<Path> {
    const service = egressService(`billing/${name}`, { "tailscale.com/proxy-group": "egress", ...target });
    await cluster.create({
      ...service,
      spec: { ...service.spec, ports: [{ name: "http", port: echoPort }] },
    });
    const from = await clientIn("billing/worker");
    return { service: `billing/${name}`, from, url: `http://${name}:${echoPort}` };
  }

  /** Sends requests until the host has seen one from each of these replicas. */
  async function carriedBy(...replicas: string[]): Promise<void> {
    const clients = new Set<string | undefined>();
    await eventually(async () => {
      clients.add((await request(path.from, path.url))?.client);
      expect([...clients]).toEqual(expect.arrayContaining(replicas.map(tailnetAddressOf)));
    });
  }

  test("by its address, over both replicas", async () => {
    await cluster.create(echoServer("billing/worker"), nftablesClass);
    await readyGroup("egress", { type: "egress", proxyClass: "nftables" });
    path = await open("by-ip", { "tailscale.com/tailnet-ip": laptop.device.addresses[0] });
    expect((await works(path)).server).toBe("laptop");
    await carriedBy("egress-0", "egress-1");
  });

  test("by its name, once that is spelled right", async () => {
    const byName = await open("by-name", {
      "tailscale.com/tailnet-fqdn": `lapotp.${cluster.tailnet.dnsSuffix}`,
    });
    await fails(byName, "Down/TargetNotResolved");
    await annotate(byName.service, { "tailscale.com/tailnet-fqdn": laptop.device.name });
    expect((await works(byName)).server).toBe("laptop");

    await cluster.delete(services, byName.service);
    await cluster.gone(services, byName.service);
    expect(await request(byName.from, byName.url)).toBeUndefined();
    await works(path);
  });

  test("after one replica is killed, and not once both are", async () => {
    await cluster.node.crash("tailscale/egress-0");
    // kube-proxy picks a replica at random, so one success would prove little.
    await eventually(async () => {
      for (let sent = 0; sent < 10; sent++)
        expect(await request(path.from, path.url)).toMatchObject({ client: tailnetAddressOf("egress-1") });
    });
    await works(path, "Degraded/ReplicaCrashing");

    await cluster.node.crash("tailscale/egress-1");
    await fails(path, "Down/ReplicaCrashing");
    await cluster.node.recover("tailscale/egress-0");
    await cluster.node.recover("tailscale/egress-1");
    await carriedBy("egress-0", "egress-1");
    await works(path);
  });

  test("with every request, while a replica's Pod is drained and replaced", async () => {
    const pod = "tailscale/egress-0";
    const { uid } = (await cluster.get(pods, pod)).metadata;
    await cluster.delete(pods, pod);
    for (let isReplaced = false; !isReplaced; ) {
      const echo = await request(path.from, path.url);
      expect(echo).toBeDefined();
      const successor = (await cluster.find(pods, pod))?.metadata.uid ?? uid;
      isReplaced = successor !== uid && echo?.client === tailnetAddressOf("egress-0");
    }
    await works(path);
  });

  // A fault of Tailscale v1.102, of which docs/ha-egress.md warns. When this fails, that warning can go.
  test("but with iptables not by its name, which takes the whole group down", async () => {
    await readyGroup("legacy", { type: "egress", replicas: 1 });
    const group = { "tailscale.com/proxy-group": "legacy" };
    const byIp = await open("legacy-ip", {
      ...group,
      "tailscale.com/tailnet-ip": laptop.device.addresses[0],
    });
    await works(byIp);

    await open("legacy-name", { ...group, "tailscale.com/tailnet-fqdn": laptop.device.name });
    const logs = () => cluster.kubectl("logs", "--namespace=tailscale", "legacy-0");
    await eventually(async () => expect(await logs()).toMatch(/ip6tables.*Bad IP address/));
    // After that it either keeps exiting or hangs without any rule, so the reason varies.
    await eventually(async () => {
      expect(await request(byIp.from, byIp.url)).toBeUndefined();
      expect(await release.api.services.get.query(parseKey(byIp.service))).toMatchObject({
        health: { status: "Down" },
        serving: false,
      });
    });

    await cluster.delete(services, "billing/legacy-name");
    await cluster.gone(services, "billing/legacy-name");
    await cluster.node.restart("tailscale/legacy-0");
    await works(byIp);
  });
});

describe("a tailnet client reaches a cluster IP through a Connector's subnet router", () => {
  let url: string;
  let replicas: string[];

  const verdict = (expected: string) =>
    eventually(async () => {
      const { status, reason, message } = (await release.api.connectors.get.query({ name: "router" })).health;
      expect(`${status}/${reason}`, message).toBe(expected);
    });

  /** Waits until requests succeed, and returns the replica that the backend sees them come from. */
  const carrier = () =>
    eventually(
      async () => {
        const echo = await request(laptop, url);
        expect(echo?.server).toBe(await serverOf("shop/admin"));
        const addresses = await Promise.all(replicas.map(addressOf));
        expect(addresses).toContain(echo?.client);
        return replicas[addresses.indexOf(echo?.client)];
      },
      { timeoutMs: 120_000 },
    );
  const unreachable = () => eventually(async () => expect(await request(laptop, url)).toBeUndefined());

  test("only once its route is approved", async () => {
    await laptop.tailscale("set", "--accept-routes");
    cluster.tailnet.unapprovedRoutes.add(serviceRange);
    const spec = { replicas: 2, hostnamePrefix: "router", subnetRouter: { advertiseRoutes: [serviceRange] } };
    const [backend] = await cluster.create(
      plainService("shop/admin"),
      echoServer("shop/admin"),
      connector("router", spec),
    );
    url = `http://${backend.spec.clusterIP}`;
    const { name } = (await statefulSetOf("router")).metadata;
    replicas = [`tailscale/${name}-0`, `tailscale/${name}-1`];

    await verdict("Down/RoutesNotApproved");
    expect(await request(laptop, url)).toBeUndefined();
    cluster.tailnet.unapprovedRoutes.clear();
    await carrier();
    await verdict("Healthy/Healthy");
  });

  test("after the replica that carried it is killed, and not once both are", async () => {
    const first = await carrier();
    await cluster.node.crash(first);
    await verdict("Degraded/ReplicaCrashing");
    const second = await carrier();
    expect(second).not.toBe(first);

    await cluster.node.crash(second);
    await verdict("Down/ReplicaCrashing");
    await unreachable();
    for (const replica of replicas) await cluster.node.recover(replica);
    await carrier();
    await verdict("Healthy/Healthy");
  });

  test("for as long as its routes cover the address; an edit restarts nothing", async () => {
    const containers = await Promise.all(replicas.map(containerOf));
    const advertise = (route: string) =>
      cluster.patch(connectors, "router", { spec: { subnetRouter: { advertiseRoutes: [route] } } });
    await advertise("10.97.0.0/16");
    await unreachable();
    await advertise(serviceRange);
    await carrier();
    expect(await Promise.all(replicas.map(containerOf))).toEqual(containers);
  });

  test("until the Connector is deleted, and its devices with it", async () => {
    await cluster.delete(connectors, "router");
    await cluster.gone(connectors, "router");
    expect(await request(laptop, url)).toBeUndefined();
    expect(
      [...cluster.tailnet.devices.values()].filter(({ hostname }) => hostname.startsWith("router")),
    ).toEqual([]);
  });
});
