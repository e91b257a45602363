// The main job, as it is deployed: the manual's install with default settings, on kubelets that keep their stock pace.
// Each test starts where the last ended.
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { dnsConfigs, proxyGroups } from "@taildeck/reconcile/crds";
import { configMaps, isPodReady, leases, pods, statefulSets } from "@taildeck/reconcile/kubernetes";
import { Program } from "@taildeck/sandbox";
import { partition } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import browserConfig from "../browser/playwright.config.ts";
import {
  egressService,
  haService,
  ingress,
  loadBalancer,
  proxyClass,
  proxyGroup,
  service,
} from "../support/builders.ts";
import { haEgress } from "../support/egress.ts";
import { eventually } from "../support/eventually.ts";
import { samplesIn, sectionOf } from "../support/manual.ts";
import { observe } from "../support/operator.ts";
import { agreeingThroughout, timeline } from "./support/agreement.ts";
import { nextVersion } from "./support/programs.ts";
import { echoPort, request, startLoad } from "./support/request.ts";
import { joinTailnet } from "./support/tailnet-host.ts";
import { echoServer, type Path, patience, useTestbed } from "./support/testbed.ts";

const { cluster, release, laptop, works, serverOf, clientIn } = await useTestbed();
const { api } = release;
const { condition, statefulSetOf } = observe(cluster);
const tailnetName = (label: string) => `${label}.${cluster.tailnet.dnsSuffix}`;

await cluster.create(
  echoServer("shop/web"),
  service("shop/web"),
  echoServer("billing/worker"),
  proxyClass("edge"),
  proxyGroup("ingress"),
  proxyGroup("egress", { type: "egress", proxyClass: "edge" }),
);
const worker = await clientIn("billing/worker");
// The Services come after the groups' Pods, so that they have to wait for the kubelets to refresh the volumes.
await Promise.all(["ingress", "egress"].map((group) => condition(proxyGroups, group, "ProxyGroupReady")));

const toWeb = { spec: { selector: { app: "web" } } };
const toWebService = { spec: { defaultBackend: { service: { name: "web", port: { number: 80 } } } } };
const [laptopAddress] = laptop.device.addresses;

const paths = {
  standalone: { service: "shop/solo", from: laptop, url: `http://${tailnetName("shop-solo")}` },
  ha: { service: "shop/ha", from: laptop, url: `http://${tailnetName("shop-ha")}` },
  egress: { service: "billing/solo", from: worker, url: `http://solo:${echoPort}` },
  haEgress: { service: "billing/ha", from: worker, url: `http://ha:${echoPort}` },
  ingress: { service: "shop/store", kind: "Ingress", from: laptop, url: `https://${tailnetName("store")}` },
  haIngress: { service: "shop/mall", kind: "Ingress", from: laptop, url: `https://${tailnetName("mall")}` },
} satisfies Record<string, Path>;

/** Creates an object and waits until it works. On the way there, health must never take the wait for a fault. */
async function comesUp(path: Path, object) {
  const { result, samples } = await agreeingThroughout(release, [path], async () => {
    await cluster.create(object);
    return works(path);
  });
  expect(timeline(samples)).not.toMatch(/Down|Degraded/);
  return result;
}

/** The running container of each proxy, by its Pod's name. */
async function proxyContainers(): Promise<Record<string, string | undefined>> {
  const proxies = await cluster.list(pods, "tailscale", "tailscale.com/managed=true");
  return Object.fromEntries(
    proxies.map(({ metadata, status }) => [metadata.name, status?.containerStatuses?.[0]?.containerID]),
  );
}

const allWork = () => Promise.all(Object.values(paths).map((path) => works(path)));

describe.concurrent("traffic arrives, and health agrees with it from the start", () => {
  test("from a tailnet client to a standalone Service", async () => {
    const annotations = { "tailscale.com/proxy-class": "edge" };
    const echo = await comesUp(paths.standalone, loadBalancer("shop/solo", { ...toWeb, annotations }));
    expect(echo.server).toBe(await serverOf("shop/web"));
  });

  test("from a tailnet client to an HA Service", async () => {
    const echo = await comesUp(paths.ha, haService("shop/ha", "ingress", toWeb));
    expect(echo.server).toBe(await serverOf("shop/web"));
  });

  test("over HTTPS through an Ingress on a group", async () => {
    const object = ingress("shop/mall", { ...toWebService, host: "mall", group: "ingress" });
    expect((await comesUp(paths.haIngress, object)).server).toBe(await serverOf("shop/web"));
  });

  test("over HTTPS through a standalone Ingress", async () => {
    const object = ingress("shop/store", { ...toWebService, host: "store" });
    expect((await comesUp(paths.ingress, object)).server).toBe(await serverOf("shop/web"));
  });

  test("from a Pod through an egress group", async () => {
    const echo = await comesUp(
      paths.haEgress,
      haEgress("billing/ha", "egress", laptopAddress, [{ port: echoPort }]),
    );
    expect(echo.server).toBe("laptop");
  });

  test("from a Pod through a standalone egress proxy", async () => {
    const object = egressService("billing/solo", { "tailscale.com/tailnet-fqdn": laptop.device.name });
    expect(await comesUp(paths.egress, object)).toEqual({
      server: "laptop",
      client: cluster.tailnet.deviceNamed("billing-solo").addresses[0],
    });
  });
});

test("a Pod reaches a tailnet host by its MagicDNS name, through the real nameserver and either kind of egress", async () => {
  const archive = await joinTailnet(cluster, "archive");
  const byName = (host) => `http://${host.device.name}:${echoPort}`;
  const onGroup = { service: "billing/archive", from: worker, url: byName(archive) };
  await cluster.create(haEgress(onGroup.service, "egress", archive.device.name, [{ port: echoPort }]));
  expect(await request(worker, byName(laptop))).toBeUndefined();

  await cluster.apply(readFileSync(cluster.workspace.path("examples/dns.yaml"), "utf8").split("---")[0]);
  const { status } = await condition(dnsConfigs, "ts-dns", "NameserverReady");
  const zone = /^ts\.net \{.*?^\}$/ms.exec(sectionOf("dns.md"))[0].replace("<address>", status.nameserver.ip);
  const { data } = await cluster.get(configMaps, "kube-system/coredns");
  await cluster.patch(configMaps, "kube-system/coredns", { data: { Corefile: data.Corefile + zone } });
  await cluster.kubectl("rollout", "restart", "--namespace=kube-system", "deployment/coredns");

  // The host sees the proxy that carried the request.
  const addressOfDevice = (name) => cluster.tailnet.deviceNamed(name).addresses[0];
  const [alone, grouped] = await Promise.all([
    works({ ...paths.egress, url: byName(laptop) }),
    works(onGroup),
  ]);
  expect(alone).toEqual({ server: "laptop", client: addressOfDevice("billing-solo") });
  expect(grouped.server).toBe("archive");
  expect(["egress-0", "egress-1"].map(addressOfDevice)).toContain(grouped.client);
});

test("kubectl works through an API server proxy, as the tailnet's user and within their RBAC", async () => {
  const commands = samplesIn("api-server-proxy.md", "sh")[0].trim().split("\n");
  const onLaptop = commands.pop();
  await cluster.shell(commands.join("\n"));
  expect(onLaptop).toMatch(/^tailscale configure kubeconfig /);
  await laptop.tailscale("configure", "kubeconfig", (await cluster.get(proxyGroups, "kube")).status.url);

  const kubectl = (...args) => laptop.run(["kubectl", "--request-timeout=10s", ...args]);
  const { Self, User } = JSON.parse(await laptop.tailscale("status", "--json"));
  const person = User[Self.UserID].LoginName;
  await eventually(async () => expect(await kubectl("auth", "whoami")).toContain(person));
  await expect(kubectl("get", "pods", "--namespace=shop")).rejects.toThrow(`User "${person}" cannot list`);

  await cluster.kubectl(
    "create",
    "rolebinding",
    "edit",
    "--namespace=shop",
    "--clusterrole=edit",
    `--user=${person}`,
  );
  const pod = await serverOf("shop/web");
  await eventually(async () => expect(await kubectl("get", "pods", "--namespace=shop")).toContain(pod));
  expect(await kubectl("exec", "--namespace=shop", pod, "--", "hostname")).toBe(`${pod}\n`);
  await eventually(async () =>
    expect((await api.proxyGroups.get.query({ name: "kube" })).health).toMatchObject({ status: "Healthy" }),
  );
});

test("an administrator edits a ProxyClass in the console: the previewed Pods restart, and no others", async () => {
  const [, forward, origin] = /`(kubectl port-forward [^`]+)`.*?`(http:[^`]+)`/.exec(
    sectionOf("install.md#4-sign-in"),
  );
  cluster.keep(
    await Program.start(cluster.workspace, {
      name: "port-forward",
      command: "sh",
      args: ["-c", `exec ${forward}`],
      env: { KUBECONFIG: cluster.controlPlane.kubeconfig },
      isReady: ({ logs }) => logs.includes("Forwarding from"),
    }),
  );
  await using browser = await chromium.launch(browserConfig.use.launchOptions);
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  const button = (name) => page.getByRole("button", { name, exact: true });

  await page.goto(`${origin}/proxy-classes/edge/edit`);
  await page.getByLabel("Kubernetes token").fill(release.token);
  await button("Sign in").click();
  await page.getByRole("textbox", { name: "Priority class", exact: true }).fill("system-cluster-critical");
  await button("Review changes").click();
  await button(/^Save and restart/).waitFor();
  const cards = await page
    .getByRole("dialog")
    .getByRole("group", { name: /^StatefulSet / })
    .allInnerTexts();
  const previewed = cards.flatMap((text) => {
    const name = /^(?:StatefulSet\s+)?(\S+)/.exec(text)[1];
    const count = Number(/Restarts (\d+) Pod/.exec(text)[1]);
    return Array.from({ length: count }, (_, ordinal) => `${name}-${ordinal}`);
  });
  expect(previewed.sort()).toEqual([
    "egress-0",
    "egress-1",
    `${(await statefulSetOf("shop/solo")).metadata.name}-0`,
  ]);

  const before = await proxyContainers();
  const { samples } = await agreeingThroughout(release, Object.values(paths), async () => {
    await button(/^Save and restart/).click();
    await page.getByText("Saved", { exact: true }).waitFor();
    await eventually(async () => {
      for (const name of previewed) {
        const pod = await cluster.get(pods, `tailscale/${name}`);
        expect([pod.spec.priorityClassName, isPodReady(pod)]).toEqual(["system-cluster-critical", true]);
      }
    }, patience);
    await allWork();
  });
  expect(timeline(samples)).not.toMatch(/Down|Degraded/);
  const after = await proxyContainers();
  expect(Object.keys(before).filter((name) => after[name] !== before[name])).toEqual(previewed);
});

describe("no proxy restarts and no request fails", () => {
  /** Runs `step` under a steady load on a standalone Service and an HA Service. */
  async function undisturbedBy(step: () => Promise<void>): Promise<void> {
    const before = await proxyContainers();
    const stops = await Promise.all(
      [paths.standalone, paths.ha].map(({ from, url }) => startLoad(from, url)),
    );
    await step();
    await allWork();
    for (const stop of stops) expect(await stop()).toMatchObject({ failed: 0 });
    expect(await proxyContainers()).toEqual(before);
  }

  test("when the console's Pod is deleted, and it keeps its history", async () => {
    const history = async () => ({
      revisions: (await api.revisions.list.query({ name: "edge" })).items,
      audit: (await api.audit.list.query({ proxyClass: "edge" })).items,
      // The first span starts a week ago and the last one ends now, so those two times move.
      health: (await api.history.timeline.query({ namespace: "shop", name: "solo" })).spans
        .slice(1)
        .map(({ from, status, reason }) => ({ from, status, reason })),
    });
    const before = await history();
    expect(before.revisions).toMatchObject([{ source: "console", action: "update" }, { action: "create" }]);
    for (const entries of Object.values(before)) expect(entries.length).toBeGreaterThan(1);

    await undisturbedBy(async () => {
      const [{ metadata }] = await release.podsOf("console");
      await cluster.kubectl("delete", "pod", "--namespace=tailscale", metadata.name);
      await release.rolledOut();
    });
    expect(await history()).toEqual({ ...before, health: expect.arrayContaining(before.health) });
  });

  test("when the leader's Pod is killed, and the other replica takes over", async () => {
    const leader = async () => (await cluster.get(leases, "tailscale/taildeck-operator")).spec.holderIdentity;
    const names = (await release.podsOf("operator")).map(({ metadata }) => metadata.name);
    const holder = await leader();
    const [[killed], [standby]] = partition(names, (name) => holder.startsWith(name));

    await undisturbedBy(async () => {
      await cluster.node.crash(`tailscale/${killed}`);
      await eventually(async () => expect(await leader()).toContain(standby));
      await cluster.delete(pods, `tailscale/${killed}`);
      await cluster.create(haService("shop/later", "ingress", toWeb));
      await eventually(() => cluster.tailnet.serviceNamed("svc:shop-later"));
      await release.rolledOut();
    });
  });

  test("when the chart is upgraded to a new version", async () => {
    const chartFile = cluster.workspace.path("deploy/chart/Chart.yaml");
    const chart = parse(readFileSync(chartFile, "utf8"));
    writeFileSync(chartFile, stringify({ ...chart, version: nextVersion, appVersion: nextVersion }));

    await undisturbedBy(async () => {
      await cluster.follow("install.md#upgrade");
      await release.rolledOut();
      // The new operator has been over every proxy once they all bear its version.
      await eventually(async () => {
        const versions = (await cluster.list(statefulSets, "tailscale")).map(
          ({ metadata }) => metadata.annotations?.["tailscale.com/operator-last-version"],
        );
        expect(new Set(versions)).toEqual(new Set([`v${nextVersion}`]));
      });
      await cluster.kubectl("rollout", "status", "--namespace=tailscale", "statefulset");
    });
  });
});
