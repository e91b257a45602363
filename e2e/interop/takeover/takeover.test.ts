// One story: each test starts where the last one ended.
import { join } from "node:path";
import { operatorConfigMap, Stamp } from "@taildeck/reconcile/common";
import { proxyClasses, proxyGroupPolicies, proxyGroups, tailnets } from "@taildeck/reconcile/crds";
import { connectors } from "@taildeck/reconcile/internal/crds/connector";
import { recorders } from "@taildeck/reconcile/internal/crds/recorder";
import { peerRelays } from "@taildeck/reconcile/internal/kinds/peer-relay/crd";
import {
  admissionPolicies,
  configMaps,
  customResourceDefinitions,
  ingresses,
  services,
  statefulSets,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { annotationOf, textOf } from "@taildeck/reconcile/kubernetes";
import { expect, test } from "vitest";
import { egressService, haService, loadBalancer, service, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { settled } from "../differential/settled.ts";
import { addExternalAddress } from "../official/node.ts";
import { officialHostname } from "../official/operator.ts";
import { useInteropCluster } from "../support/cluster.ts";
import { footprintOf, relayTag } from "./footprint.ts";
import { clearScaffold, officialRelease, releaseOfficial, scaffold } from "./official-release.ts";
import { operatorRuntime } from "./operator-runner.ts";
import { printedPlan } from "./printed-plan.ts";

const cluster = await useInteropCluster({
  operator: false,
  manifests: scaffold,
  startRuntime: async () => operatorRuntime(() => cluster),
});
await clearScaffold(cluster);
const {
  annotate,
  condition,
  serving,
  publish,
  readyGroup,
  childrenOf,
  statefulSetOf,
  podUidsOf,
  routesOf,
  advertisedBy,
} = observe(cluster);
const { tailnet } = cluster;

const anotherCluster = { "tailscale.com/owner-references": '{"ownerRefs":[{"operatorID":"nOtherCNTRL"}]}' };

const apply = (file) => cluster.kubectl("apply", `--filename=${join(import.meta.dirname, file)}`);
const hostnames = () => [...tailnet.devices.values()].map(({ hostname }) => hostname).sort();
const records = async () => (await cluster.get(configMaps, "tailscale/dnsrecords")).data["records.json"];
const rest = () => settled([cluster], 3_000);

/** Only Taildeck stamps a StatefulSet, and the official operator erases the stamp, so it tells who wrote last. */
function lastWrittenBy(flavor) {
  return eventually(async () => {
    const all = await cluster.list(statefulSets, "tailscale");
    // It writes a PeerRelay's by server-side apply, which leaves the stamp.
    const telling = all.filter(
      ({ metadata }) => flavor === "taildeck" || metadata.name !== "peerrelay-relay",
    );
    const flavors = telling.map((each) =>
      annotationOf(each, Stamp.operatorVersion) ? "taildeck" : "official",
    );
    expect(new Set(flavors)).toEqual(new Set([flavor]));
  });
}

const admit = (object) => cluster.kube.create(services, object, { query: { dryRun: "All" } });

const helm = (...args) => cluster.controlPlane.helm(["--namespace=tailscale", ...args]);

/** The latest output of `taildeck takeover`. Nothing but its commands moves the install. */
let plan;

async function handOverTo(flavor) {
  await rest();
  const before = await footprintOf(cluster);
  if (flavor === "taildeck") plan = await printedPlan(cluster);
  await plan.follow(flavor === "taildeck" ? "Steps" : "The way back");
  await lastWrittenBy(flavor);
  await rest();
  expect(await footprintOf(cluster)).toEqual(before);
  await expect(admit(haService("default/web", "staging"))).rejects.toThrow("must be one of [edge");
}

test("the official operator builds a fleet of all eight kinds", async () => {
  await addExternalAddress(cluster);
  await releaseOfficial(cluster);
  await cluster.addTailnet("staging");
  await condition(tailnets, "staging", "TailnetReady");
  await apply("platform.yaml");
  for (const group of ["edge", "out", "staging"]) await condition(proxyGroups, group, "ProxyGroupReady");

  const target = tailnet.addDevice({ hostname: "db" });
  const tuned = { "tailscale.com/proxy-class": "tuned" };
  const exposed = { "tailscale.com/expose": "true" };
  await cluster.create(
    loadBalancer("shop/web", { labels: tuned }),
    service("shop/admin", { annotations: exposed }),
    egressService("shop/legacy", { ...exposed, ...tuned }),
    egressService("shop/db", { "tailscale.com/tailnet-fqdn": target.name, ...tuned }),
    egressService("shop/old", { "tailscale.com/ts-tailnet-target-ip": "100.64.0.9" }),
  );
  tailnet.addService({
    name: "svc:shop-shared",
    tags: ["tag:k8s"],
    annotations: anotherCluster,
  });
  for (const name of ["store", "cart", "shared"]) await publish(`shop/${name}`, "edge");
  await cluster.create(
    haService("shop/idle", "edge"),
    workload("shop/trial"),
    haService("shop/trial", "staging"),
  );
  await serving("shop/trial", "1/1 proxy backends ready and advertising");
  tailnet.allowTags(relayTag);
  await apply("other-kinds.yaml");

  await eventually(async () => {
    expect(hostnames()).toEqual([
      ...[
        "api-0",
        "api-1",
        "db",
        "edge-0",
        "edge-1",
        "exit-connector",
        "out-0",
        "out-1",
        "relay-0",
        "sessions-0",
        "shop-admin",
        "shop-db",
        "shop-legacy",
        "shop-old",
      ],
      ...["shop-web", "shop-wiki-ingress", "tailscale-operator"],
    ]);
    expect((await advertisedBy("edge"))[1]).toEqual([
      "svc:shop-store",
      "svc:shop-cart",
      "svc:shop-shared",
      "svc:shop-docs-ingress",
    ]);
  });
  await condition(proxyGroups, "api", "ProxyGroupReady");
  await condition(recorders, "sessions", "RecorderReady");
  await condition(peerRelays, "relay", "PeerRelayReady");
  await condition(services, "shop/billing", "TailscaleEgressSvcReady");
  await eventually(async () => expect(await records()).toContain(target.name));
});

test("Taildeck takes it over under the official operator's ID, and writes nothing to a tailnet", async () => {
  await rest();
  const mark = cluster.mark();
  await handOverTo("taildeck");
  expect(plan.code, plan.text).toBe(0);
  const published = await cluster.get(configMaps, `tailscale/${operatorConfigMap.name}`);
  expect(published.data[operatorConfigMap.idKey]).toBe(tailnet.deviceNamed(officialHostname).nodeId);
  expect(cluster.writesSince(mark).tailnet).toEqual([]);
  await serving("shop/store");
  await condition(proxyGroups, "api", "ProxyGroupReady");
  await condition(proxyGroupPolicies, "default/groups", "ProxyGroupPolicyReady");
  await eventually(() => admit(service("default/bare")));
  const owners = (await cluster.list(customResourceDefinitions)).map((crd) =>
    annotationOf(crd, "meta.helm.sh/release-name"),
  );
  expect(owners).toEqual(Array(8).fill("taildeck"));
});

test("the official release can no longer be uninstalled", async () => {
  await expect(helm("uninstall", officialRelease)).rejects.toThrow("not found");
  expect(await cluster.list(proxyGroups)).toHaveLength(4);
});

test("the official operator takes it back, as a release that Helm can upgrade", async () => {
  await handOverTo("official");
  await releaseOfficial(cluster);
  expect(JSON.parse(await helm("list", "--output=json"))).toMatchObject([
    { name: officialRelease, revision: "2", status: "deployed" },
  ]);
});

test("Taildeck takes over a static install, which has changed what it had adopted", async () => {
  await cluster.kubectl("delete", "secrets", "--namespace=tailscale", "--selector=owner=helm");
  await cluster.kubectl(
    "annotate",
    "deployment/operator",
    "--namespace=tailscale",
    "meta.helm.sh/release-name-",
  );

  await annotate("shop/cart", { "tailscale.com/hostname": "basket" });
  await cluster.delete(services, "shop/idle");
  await eventually(() =>
    expect([...tailnet.services.keys()].filter((name) => /cart|basket|idle/.test(name))).toEqual([
      "svc:basket",
    ]),
  );
  await serving("shop/cart");

  // The same name for a new Service, at a new address.
  await cluster.delete(services, "shop/store");
  await cluster.gone(services, "shop/store");
  await cluster.create(haService("shop/store", "edge"));
  await serving("shop/store");

  await handOverTo("taildeck");
  expect(plan.text).toMatch(/from a manifest\n.*\n- Ready: /);
  expect(plan.code).toBe(0);
});

test("adopted objects follow edits", async () => {
  const podsBefore = await podUidsOf("shop/web");
  await cluster.patch(proxyClasses, "tuned", {
    spec: { statefulSet: { labels: null, pod: { labels: { team: null, tier: "gold" } } } },
  });
  for (const parent of ["shop/web", "shop/db", "edge", "relay"]) {
    await eventually(async () => {
      const { metadata, spec } = await statefulSetOf(parent);
      expect([
        metadata.labels.team,
        spec.template.metadata.labels.team,
        spec.template.metadata.labels.tier,
      ]).toEqual([undefined, undefined, "gold"]);
    });
  }
  await eventually(async () =>
    expect(await podUidsOf("shop/web")).toEqual([expect.not.stringMatching(podsBefore[0])]),
  );

  await cluster.patch(connectors, "exit", { spec: { subnetRouter: { advertiseRoutes: ["10.1.0.0/24"] } } });
  await cluster.patch(ingresses, "shop/wiki", { spec: { tls: [{ hosts: ["wiki"] }] } });
  await cluster.patch(ingresses, "shop/docs", {
    metadata: { annotations: { "tailscale.com/http-endpoint": null } },
  });
  await annotate("shop/billing", { "tailscale.com/tailnet-ip": "100.64.0.10" });
  await eventually(async () => {
    expect(tailnet.deviceNamed("exit-connector").advertisedRoutes).toContain("10.1.0.0/24");
    expect(hostnames()).toContain("wiki");
    expect(tailnet.serviceNamed("svc:shop-docs-ingress").ports).toEqual(["tcp:443"]);
    const { binaryData } = await cluster.get(configMaps, "tailscale/out-egress-config");
    expect(textOf(binaryData, "egress-services")).toContain("100.64.0.10");
  });

  await cluster.patch(proxyGroupPolicies, "default/groups", { spec: { ingress: ["edge", "fresh"] } });
  await cluster.patch(recorders, "sessions", { spec: { statefulSet: { annotations: { note: "edited" } } } });
  await eventually(async () => {
    await admit(haService("default/web", "fresh"));
    expect(annotationOf(await cluster.get(statefulSets, "tailscale/sessions"), "note")).toBe("edited");
  });

  await annotate("shop/admin", { "tailscale.com/hostname": "back-office" });
  await annotate("shop/cart", { "tailscale.com/hostname": "trolley" });
  await eventually(async () => {
    expect(hostnames()).toContain("back-office");
    expect(Object.keys(await routesOf("edge"))).toEqual(["svc:shop-shared", "svc:shop-store", "svc:trolley"]);
    expect(tailnet.services.has("svc:basket")).toBe(false);
  });
  await serving("shop/cart");
});

test("the official operator takes over what Taildeck made and changed, and cleans it up", async () => {
  await readyGroup("fresh");
  await publish("shop/news", "fresh");
  await cluster.create(
    loadBalancer("shop/blog"),
    egressService("shop/queue", { "tailscale.com/tailnet-ip": "100.64.0.7" }),
  );
  for (const key of ["shop/blog", "shop/queue"]) await condition(services, key, "TailscaleProxyRunning");
  await handOverTo("official");

  for (const key of ["shop/news", "shop/blog", "shop/queue"]) {
    await cluster.delete(services, key);
    await cluster.gone(services, key);
  }
  await cluster.delete(proxyGroups, "fresh");
  await eventually(async () => {
    for (const parent of ["shop/blog", "shop/queue", "fresh"]) expect(await childrenOf(parent)).toEqual([]);
    expect(hostnames().filter((name) => /blog|queue|fresh/.test(name))).toEqual([]);
  });
  expect(tailnet.services.has("svc:shop-news")).toBe(false);
});

test("after the last takeover, the printed cleanup leaves nothing of the official release but its CRDs", async () => {
  await releaseOfficial(cluster, "--take-ownership", "--force-conflicts");
  await handOverTo("taildeck");
  await plan.follow("Cleaning up");
  const kinds = "deployments,secrets,roles,rolebindings,clusterroles,clusterrolebindings";
  const names = await cluster.kubectl("get", kinds, "--namespace=tailscale", "--output=name");
  expect(names.match(/\/(operator|.*tailscale-operator.*|tailscale-auth-proxy)$/gm)).toBeNull();
  await cluster.kubectl(
    "auth",
    "can-i",
    "impersonate",
    "users",
    "--as=system:serviceaccount:tailscale:kube-apiserver-auth-proxy",
  );
});

test("adopted objects are cleaned up", async () => {
  const remove = (...what) => cluster.kubectl("delete", "--timeout=120s", ...what);
  await remove("--namespace=shop", "ingresses,services", "--all");
  await remove("connectors,dnsconfigs,peerrelays,recorders", "--all");
  await remove("--namespace=default", "proxygrouppolicies", "--all");
  expect([await routesOf("edge"), await advertisedBy("edge")]).toEqual([{}, [[], []]]);
  await remove("proxygroups", "--all");

  const kinds = "statefulsets,deployments,pods,services,endpointslices,secrets,configmaps,roles,rolebindings";
  await eventually(async () => {
    for (const selector of ["tailscale.com/managed=true", "app.kubernetes.io/name=recorder"])
      expect(
        await cluster.kubectl(
          "get",
          kinds,
          "--namespace=tailscale",
          "--output=name",
          `--selector=${selector}`,
        ),
      ).toBe("");
    expect(await cluster.list(admissionPolicies)).toMatchObject([{ metadata: { name: "taildeck-proxies" } }]);
  });
  expect(hostnames()).toEqual(["db", "tailscale-operator"]);
  expect([...tailnet.services.values()]).toMatchObject([
    { name: "svc:shop-shared", annotations: anotherCluster },
  ]);
  const staging = cluster.tailnets.tailnet("staging");
  expect([staging.devices.size, staging.services.size]).toEqual([0, 0]);
});
