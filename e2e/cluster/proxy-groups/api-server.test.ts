import { ownersOf } from "@taildeck/reconcile/common";
import { proxyGroups } from "@taildeck/reconcile/crds";
import { claimRecords } from "@taildeck/reconcile/exposure";
import {
  configMaps,
  ingresses,
  roleBindings,
  roles,
  secrets,
  serviceAccounts,
  services,
  statefulSets,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { describe, expect, test } from "vitest";
import { apiServerGroup, haService, ingress, proxyGroup, service, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { cluster, condition, configOf, event, ledger, podUidsOf, statefulSetOf } from "./fixture.ts";

const { tailnet } = cluster;
const operatorID = cluster.installation.operatorId;
const domainOf = (host) => `${host}.${tailnet.dnsSuffix}`;
const certificateOf = (host) =>
  Promise.all(
    [secrets, roles, roleBindings].map((kind) => cluster.find(kind, `tailscale/${domainOf(host)}`)),
  );
const nothing = [undefined, undefined, undefined];
const ready = (name, observedGeneration = 1) =>
  condition(proxyGroups, name, "ProxyGroupReady", { status: "True", observedGeneration });
const taken = (name, cause) =>
  condition(proxyGroups, name, "KubeAPIServerProxyValid", {
    status: "False",
    reason: "KubeAPIServerProxyInvalid",
    message: expect.stringContaining(cause),
  });
const edit = (name, kubeAPIServer) => cluster.patch(proxyGroups, name, { spec: { kubeAPIServer } });
const subjectsOf = async (name) =>
  (await cluster.get(roleBindings, `tailscale/${name}`)).subjects.map((subject) => subject.name);

describe.concurrent("ProxyGroup of type kube-apiserver", () => {
  test("the example is served under a name that its UID owns, and leaves nothing behind", async () => {
    await cluster.applyExample("api-server-proxy.yaml");
    const group = await condition(proxyGroups, "kube", "KubeAPIServerProxyConfigured", {
      message: "2/2 proxy backends ready and advertising",
    });
    expect(group.status.url).toBe(`https://${domainOf("kube")}`);
    expect(tailnet.services.get("svc:kube")).toMatchObject({ ports: ["tcp:443"], tags: ["tag:k8s"] });
    expect(ownersOf(tailnet.services.get("svc:kube"))).toEqual([
      { operatorID, resource: { kind: "ProxyGroup", name: "kube", uid: group.metadata.uid } },
    ]);
    expect(tailnet.hostsOf("svc:kube")).toHaveLength(2);
    await eventually(async () =>
      expect(await configOf("kube-1-config", "config.hujson")).not.toHaveProperty("AuthKey"),
    );
    expect(await cluster.find(serviceAccounts, "tailscale/kube")).toBeUndefined();

    tailnet.services.delete("svc:kube");
    await cluster.delete(roleBindings, `tailscale/${domainOf("kube")}`);
    await eventually(async () => {
      expect(tailnet.services.has("svc:kube")).toBe(true);
      expect(await subjectsOf(domainOf("kube"))).toEqual(["kube-apiserver-auth-proxy"]);
    });

    await cluster.remove(proxyGroups, "kube");
    expect([tailnet.services.has("svc:kube"), await certificateOf("kube")]).toEqual([false, nothing]);
    expect(await ledger()).not.toHaveProperty("kube");
  });

  test("a rename keeps the old name up until the new one has its certificate, then releases it", async () => {
    await cluster.create(apiServerGroup("moving", { mode: "noauth", hostname: "before" }, 2));
    await ready("moving");
    await eventually(() => expect(tailnet.hostsOf("svc:before")).toHaveLength(2));
    const podUids = await podUidsOf("moving");

    tailnet.addService({ name: "svc:foreign" });
    await edit("moving", { hostname: "foreign" });
    await event(
      await taken("moving", "does not contain owner annotation"),
      "InvalidTailscaleService",
      "svc:foreign",
    );
    expect(tailnet.hostsOf("svc:before")).toHaveLength(2);

    cluster.node.freeze("tailscale/moving-0", "certificates");
    const mend = tailnet.fail({ route: "putService", pathIncludes: "after", status: 500 });
    await edit("moving", { hostname: "after" });
    await condition(proxyGroups, "moving", "TailscaleServicePublished", { reason: "ControlUnavailable" });
    expect(tailnet.hostsOf("svc:before")).toHaveLength(2);
    mend();
    await eventually(() => expect(tailnet.hostsOf("svc:before")).toHaveLength(1));
    const waiting = await condition(proxyGroups, "moving", "ProxyGroupReady", {
      message: expect.stringContaining("waiting for proxies to start advertising"),
      observedGeneration: 3,
    });
    expect([waiting.status.url, tailnet.hostsOf("svc:after")]).toEqual([`https://${domainOf("before")}`, []]);

    cluster.node.thaw("tailscale/moving-0");
    expect((await ready("moving", 3)).status.url).toBe(`https://${domainOf("after")}`);
    await eventually(async () =>
      expect([tailnet.services.has("svc:before"), await certificateOf("before")]).toEqual([false, nothing]),
    );
    expect([await podUidsOf("moving"), tailnet.services.has("svc:foreign")]).toEqual([podUids, true]);
  });

  test("it shares one space of names with Services, Ingresses and other groups", async () => {
    await cluster.create(
      proxyGroup("names", { replicas: 1 }),
      workload("names/site"),
      service("names/site"),
      ingress("names/site", { group: "names", host: "site" }),
      apiServerGroup("first", { hostname: "contested" }),
    );
    await ready("first");
    await eventually(() => expect(tailnet.hostsOf("svc:site")).toHaveLength(1));
    const published = () =>
      structuredClone(["svc:site", "svc:contested"].map((name) => tailnet.services.get(name)));
    const before = published();

    const annotations = { "tailscale.com/hostname": "contested" };
    await cluster.create(
      haService("names/late", "names", { annotations }),
      apiServerGroup("second", { hostname: "site" }),
    );
    await condition(services, "names/late", "TailscaleIngressSvcValid", {
      message: expect.stringContaining("is owned by another resource: ProxyGroup first"),
    });
    await taken("second", "Ingress names/site of this cluster");
    await edit("second", { hostname: "contested" });
    await taken("second", "ProxyGroup first of this cluster");
    await edit("second", { hostname: "site" });
    // The official operator gives a refused group this too, and then deletes the Ingress's Service for it.
    const finalizers = ["tailscale.com/finalizer", "tailscale.com/kube-apiserver-finalizer"];
    await cluster.patch(proxyGroups, "second", { metadata: { finalizers } });
    await cluster.remove(proxyGroups, "second");
    expect(published()).toEqual(before);
    expect(await certificateOf("site")).not.toContain(undefined);

    // A name that comes free goes to whoever waits for it.
    await edit("first", { hostname: "site" });
    await taken("first", "Ingress names/site");
    await cluster.delete(ingresses, "names/site");
    await ready("first", 2);
    await condition(services, "names/late", "TailscaleServicePublished");
    expect(ownersOf(tailnet.services.get("svc:contested"))).toEqual([{ operatorID }]);
  });

  test("a group keeps its name and address when its entry has an earlier operator ID", async () => {
    const [{ metadata }] = await cluster.create(apiServerGroup("heir"));
    await ready("heir");
    const { addrs } = tailnet.services.get("svc:heir");
    const resource = { kind: "ProxyGroup", name: "heir", uid: metadata.uid };
    const backdate = () => {
      const ownerRefs = [{ operatorID: "nEarlier", resource }];
      tailnet.services.get("svc:heir").annotations["tailscale.com/owner-references"] = JSON.stringify({
        ownerRefs,
      });
    };
    backdate();
    await eventually(() =>
      expect(ownersOf(tailnet.services.get("svc:heir"))).toEqual([{ operatorID, resource }]),
    );
    expect(tailnet.services.get("svc:heir").addrs).toEqual(addrs);

    const letGo = cluster.node.holdTermination("tailscale/heir-0");
    await cluster.delete(proxyGroups, "heir");
    await eventually(async () =>
      expect((await statefulSetOf("heir")).metadata.deletionTimestamp).toBeDefined(),
    );
    backdate();
    letGo();
    await cluster.gone(proxyGroups, "heir");
    expect(tailnet.services.has("svc:heir")).toBe(false);
  });

  test("a group that asks for a machine's name says so, and can be renamed and deleted", async () => {
    const machines = ["bastion", "jumpbox"].map((hostname) => tailnet.addDevice({ hostname }));
    await cluster.create(apiServerGroup("clashing", { hostname: "bastion" }));
    await taken("clashing", "svc:bastion: a machine in the tailnet has that name");
    await edit("clashing", { hostname: "jumpbox" });
    await taken("clashing", "svc:jumpbox: a machine in the tailnet has that name");
    await cluster.remove(proxyGroups, "clashing");
    expect(Object.keys(await ledger())).not.toContainEqual(expect.stringMatching(/bastion|jumpbox/));
    for (const { nodeId } of machines) expect(tailnet.devices.delete(nodeId)).toBe(true);
  });

  test("a group that vanishes without its finalizers still gives up its name", async () => {
    await cluster.create(apiServerGroup("forced"));
    await ready("forced");
    const letGo = cluster.node.holdTermination("tailscale/forced-0");
    await cluster.delete(proxyGroups, "forced");
    await cluster.patch(proxyGroups, "forced", { metadata: { finalizers: null } });
    await eventually(async () =>
      expect([tailnet.services.has("svc:forced"), await certificateOf("forced")]).toEqual([false, nothing]),
    );
    letGo();
  });
});

test("after an absence, a group that was made again replaces its predecessor's name and device, and a lost claim is adopted", async () => {
  await cluster.create(apiServerGroup("reborn"), apiServerGroup("unlisted"));
  await Promise.all([ready("reborn"), ready("unlisted")]);
  const { nodeId } = tailnet.deviceNamed("reborn-0");
  const { metadata } = await cluster.withoutOperator(async () => {
    await cluster.patch(proxyGroups, "reborn", { metadata: { finalizers: null } });
    await cluster.remove(proxyGroups, "reborn");
    await cluster.gone(statefulSets, "tailscale/reborn");
    await cluster.gone(secrets, "tailscale/reborn-0-config");
    await cluster.gone(secrets, "tailscale/reborn-0");
    const [successor] = await cluster.create(apiServerGroup("reborn"));
    await cluster.patch(configMaps, `tailscale/${claimRecords.configMapOf("unlisted")}`, {
      data: { unlisted: null },
    });
    await edit("unlisted", { hostname: "relisted" });
    return successor;
  });

  await Promise.all([ready("reborn"), ready("unlisted", 2)]);
  expect(ownersOf(tailnet.services.get("svc:reborn"))).toMatchObject([{ resource: { uid: metadata.uid } }]);
  await eventually(() => expect(tailnet.devices.has(nodeId)).toBe(false));
  expect(tailnet.hostsOf("svc:reborn")).toHaveLength(1);
  await eventually(async () =>
    expect([tailnet.services.has("svc:unlisted"), await certificateOf("unlisted")]).toEqual([false, nothing]),
  );
});

test("what could never be published, for want of the services scope, can still be deleted", async ({
  onTestFinished,
}) => {
  await cluster.create(proxyGroup("unscoped", { replicas: 1 }));
  await ready("unscoped");
  await cluster.operator.stop();
  const refuse = () => tailnet.fail({ route: ["listServices", "getService", "putService"], status: 404 });
  let mend = refuse();
  onTestFinished(() => mend());
  await cluster.resetOperator();
  await cluster.create(
    apiServerGroup("refused"),
    ...["refused", "patient"].map((name) => haService(`unscoped/${name}`, "unscoped")),
    workload("unscoped/site"),
    service("unscoped/site"),
    ingress("unscoped/site", { group: "unscoped", host: "refused-site" }),
  );
  await taken("refused", "has the services scope");
  await condition(services, "unscoped/refused", "TailscaleServicePublished", { reason: "ControlRefused" });
  await event(ingress("unscoped/site"), "InvalidTailscaleService", "has the services scope");

  // An outage in between says nothing about the scope. The oldest fault applies, so the refusal is made anew.
  const since = tailnet.requests.length;
  const endOutage = tailnet.fail({ route: ["listServices", "getService", "putService"], status: 502 });
  onTestFinished(endOutage);
  mend();
  mend = refuse();
  await eventually(() => {
    const polls = tailnet.requests.slice(since).filter(({ route }) => route === "listServices");
    expect(polls.filter(({ status }) => status === 502).length).toBeGreaterThan(1);
  });
  endOutage();

  await cluster.delete(services, "unscoped/refused");
  await cluster.delete(ingresses, "unscoped/site");
  await Promise.all([
    cluster.remove(proxyGroups, "refused"),
    cluster.gone(services, "unscoped/refused"),
    cluster.gone(ingresses, "unscoped/site"),
  ]);
  mend();
  await condition(services, "unscoped/patient", "TailscaleServicePublished");
});

// Alone, since every group in auth mode needs this ServiceAccount.
test("a change to auth mode waits for its ServiceAccount, and running Pods keep their rights meanwhile", async () => {
  const account = "kube-apiserver-auth-proxy";
  await cluster.create(apiServerGroup("modes", { mode: "noauth" }), apiServerGroup("canary", {}, 0));
  await ready("modes");
  await cluster.delete(serviceAccounts, `tailscale/${account}`);
  // Another group's word shows that the operator has seen it go.
  await condition(proxyGroups, "canary", "ProxyGroupReady", { message: expect.stringContaining(account) });
  await edit("modes", { mode: "auth" });
  await condition(proxyGroups, "modes", "ProxyGroupReady", {
    reason: "ProxyGroupInvalid",
    message: expect.stringContaining("apiServerProxyConfig.allowImpersonation"),
  });
  expect((await statefulSetOf("modes")).spec.template.spec.serviceAccountName).toBe("modes");
  expect(await subjectsOf("modes")).toContain("modes");

  await cluster.kube.create(serviceAccounts, { metadata: { namespace: "tailscale", name: account } });
  await eventually(async () =>
    expect([await subjectsOf("modes"), await subjectsOf(domainOf("modes"))]).toEqual([[account], [account]]),
  );
  await ready("modes", 2);
  expect((await configOf("modes-0-config", "config.hujson")).APIServerProxy.Mode).toBe("auth");
});
