import { pods, services } from "@taildeck/reconcile/kubernetes";
import { omit, pick } from "es-toolkit";
import { describe, expect, test } from "vitest";
import {
  connector,
  egressService,
  haService,
  loadBalancer,
  proxyGroup,
  workload,
} from "../support/builders.ts";
import type { Cluster } from "../support/cluster.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";
import { useRealCluster } from "./support/cluster.ts";
import { Release } from "./support/release.ts";
import { brisk } from "./support/testbed.ts";
import { writtenState } from "./support/written-state.ts";

const nodes = await useRealCluster(brisk.kubelet);
const [{ operator }, simulated] = await Promise.all([Release.install(nodes, brisk.values), useCluster()]);
const real = Object.assign(nodes, { operator });

const inBoth = <T>(act: (cluster: Cluster) => T) => Promise.all([real, simulated].map(act));

type PodIn = (cluster: Cluster) => string | Promise<string>;
const proxyOf = (service: string) => async (cluster: Cluster) =>
  `tailscale/${(await observe(cluster).statefulSetOf(service)).metadata.name}-0`;

const profile = "profile-<profile>";
/** tailscaled's own records have many more fields than the simulator writes. */
const abridged = [profile, "_profiles"];

/** Waits until the real proxy has come to `stage`, and the simulated one has written the same. */
async function agree(podIn: PodIn, stage: object): Promise<void> {
  const compare = async () => {
    const [truth, simulation] = await inBoth(async (cluster) => writtenState(cluster, await podIn(cluster)));
    expect(truth).toMatchObject(stage);
    expect(omit(simulation, abridged)).toEqual(omit(truth, abridged));
    expect(Object.keys(simulation).sort()).toEqual(Object.keys(truth).sort());

    expect(truth).toMatchObject(pick(simulation, abridged));
  };
  await eventually(compare, { timeoutMs: 90_000 });
}

const loggedInAs = (hostname: string) => ({
  pod_uid: "<Pod UID>",
  device_id: `<ID of ${hostname}>`,
  device_fqdn: `${hostname}.${real.tailnet.dnsSuffix}.`,
  device_ips: [`<IPv4 of ${hostname}>`, `<IPv6 of ${hostname}>`],
});

describe("the simulated node writes what a standalone proxy writes", () => {
  const proxy = proxyOf("shop/web");

  test("for ingress", async () => {
    await inBoth((cluster) => cluster.create(loadBalancer("shop/web")));
    await agree(proxy, loggedInAs("shop-web"));
  });

  test("for egress", async () => {
    const service = egressService("shop/db", { "tailscale.com/tailnet-ip": "100.99.0.1" });
    await inBoth((cluster) => cluster.create(service));
    await agree(proxyOf("shop/db"), loggedInAs("shop-db"));
  });

  test("for egress to a name that the tailnet lacks", async () => {
    const service = egressService("shop/lost", {
      "tailscale.com/tailnet-fqdn": `nobody.${real.tailnet.dnsSuffix}`,
    });
    await inBoth((cluster) => cluster.create(service));
    const lost = proxyOf("shop/lost");
    await inBoth((cluster) =>
      eventually(async () => {
        const { status } = await cluster.get(pods, await lost(cluster));
        expect(status?.containerStatuses).toMatchObject([{ lastState: { terminated: { exitCode: 0 } } }]);
      }),
    );
    await agree(lost, { device_id: "<ID of shop-lost>" });
    await inBoth((cluster) => cluster.delete(services, "shop/lost"));
  });

  test("after a change of hostname", async () => {
    await inBoth((cluster) => observe(cluster).annotate("shop/web", { "tailscale.com/hostname": "store" }));
    await agree(proxy, loggedInAs("store"));
  });

  test("in a new Pod", async () => {
    await inBoth(async (cluster) => {
      const pod = await proxy(cluster);
      const { uid } = (await cluster.get(pods, pod)).metadata;
      await cluster.delete(pods, pod);
      await eventually(async () => expect((await cluster.get(pods, pod)).metadata.uid).not.toBe(uid));
    });
    await agree(proxy, loggedInAs("store"));
  });

  test("when it starts and its device is gone, and once it has a new key", async () => {
    await inBoth(async (cluster) => {
      await cluster.operator.stop();
      const pod = await proxy(cluster);
      const { nodeId } = cluster.tailnet.deviceNamed("store");
      await cluster.node.crash(pod);
      await eventually(() => !cluster.tailnet.deviceNamed("store").connected);
      cluster.tailnet.devices.delete(nodeId);
      await cluster.node.recover(pod);
    });
    try {
      await agree(proxy, { reissue_authkey: "", device_id: "former <ID of store>" });
    } finally {
      await inBoth((cluster) => cluster.operator.start());
    }
    await agree(proxy, loggedInAs("store"));
  });
});

describe("the simulated node writes what a ProxyGroup's replica writes", () => {
  const replica = () => "tailscale/ingress-0";
  const advertising = (AdvertiseServices: string[] | null) => ({ [profile]: { AdvertiseServices } });
  const IPv4Mapping = { TailscaleServiceIP: "<IPv4 of svc:shop-cart>", ClusterIP: "<IP of cart>" };
  const serving = {
    ...advertising(["svc:shop-cart"]),
    "ingress-config.json": { configs: { "svc:shop-cart": { IPv4Mapping } }, podIPv4: "<Pod IP>" },
  };

  test("when its first key is refused", async () => {
    await inBoth(async (cluster) => {
      await cluster.node.crash(replica());
      await cluster.create(proxyGroup("ingress", { replicas: 1 }));
      await eventually(() => cluster.get(pods, replica()));
      await cluster.operator.stop();
      for (const key of cluster.tailnet.keys.values()) key.spent = true;
      await cluster.node.recover(replica());
    });
    try {
      await agree(replica, { reissue_authkey: "<auth key>" });
    } finally {
      await inBoth((cluster) => cluster.operator.start());
    }
  });

  test("with no Service", async () => {
    await agree(replica, { ...loggedInAs("ingress-0"), ...advertising(null) });
  });

  test("with a Service", async () => {
    await inBoth((cluster) => cluster.create(workload("shop/cart"), haService("shop/cart", "ingress")));
    await agree(replica, serving);
  });

  test("as it is terminated, and in its next Pod", async () => {
    const releases = await inBoth((cluster) => cluster.node.holdTermination(replica()));
    await inBoth((cluster) => cluster.delete(pods, replica()));
    try {
      await agree(replica, { ...serving, ...advertising(null) });
    } finally {
      await Promise.all(releases.map((release) => release()));
    }
    await agree(replica, { ...serving, ...loggedInAs("ingress-0") });
  });

  test("once that Service is deleted", async () => {
    await inBoth(async (cluster) => {
      await cluster.delete(services, "shop/cart");
      await cluster.gone(services, "shop/cart");
    });
    await agree(replica, advertising(null));
  });
});

test("the simulated node writes what a Connector's proxy writes", async () => {
  const spec = { subnetRouter: { advertiseRoutes: ["10.96.0.0/16"] } };
  await inBoth((cluster) => cluster.create(connector("router", spec)));
  await agree(proxyOf("router"), loggedInAs("router-connector"));
});

describe("the simulated node writes what an egress group's replica writes", () => {
  const replica = () => "tailscale/egress-0";
  const target = (annotations: object) => ({ "tailscale.com/proxy-group": "egress", ...annotations });
  const forwarding = (entries: object | null) => ({
    "egress-services": { podIPv4: "<Pod IP>", services: entries },
  });

  test("with no Service", async () => {
    const group = proxyGroup("egress", { type: "egress", replicas: 1 });
    await inBoth((cluster) => cluster.create(group));
    await agree(replica, loggedInAs("egress-0"));
  });

  test("with an address, a peer's name and a name that nothing has", async () => {
    const named = (label: string) =>
      target({ "tailscale.com/tailnet-fqdn": `${label}.${real.tailnet.dnsSuffix}` });
    await inBoth((cluster) =>
      cluster.create(
        egressService("out/ip", target({ "tailscale.com/tailnet-ip": "100.99.0.1" })),
        egressService("out/peer", named("router-connector")),
        egressService("out/typo", named("nobody")),
      ),
    );
    const entries = {
      "out-ip": { tailnetTargetIPs: ["100.99.0.1"] },
      "out-peer": { tailnetTargetIPs: ["<IPv4 of router-connector>", "<IPv6 of router-connector>"] },
      "out-typo": { tailnetTargetIPs: null },
    };
    await agree(replica, forwarding(entries));
  });

  test("once they are deleted", async () => {
    await inBoth((cluster) => cluster.kubectl("delete", "services", "--all", "--namespace=out"));
    await agree(replica, forwarding(null));
  });
});
