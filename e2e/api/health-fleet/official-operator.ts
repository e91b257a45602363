import { configMaps, customResourceDefinitions, services } from "@taildeck/reconcile/kubernetes/resources";
import { secretMark } from "@taildeck/sandbox/tailnet/identifiers";
import { describe, expect, test } from "vitest";
import { secret, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { run } from "./run.ts";
import { admin, api, cluster, healthy, noticeReasons, operatorId, verdict } from "./scene.ts";

describe("beside the official operator", () => {
  test("its settings and ID come from its Deployment and state Secret", async () => {
    await cluster.operator.stop();
    for (const { metadata } of await cluster.list(configMaps, "tailscale")) {
      if (metadata.name.startsWith("taildeck-"))
        await cluster.delete(configMaps, `tailscale/${metadata.name}`);
    }
    await eventually(async () => expect(await noticeReasons()).toEqual(["null OperatorNotFound"]));

    const official = workload("tailscale/operator", {
      replicas: 0,
      image: "tailscale/k8s-operator:v1.102.3",
    });
    Object.assign(official.spec.template.spec?.containers[0] ?? {}, {
      env: [
        { name: "OPERATOR_SECRET", value: "operator-state" },
        { name: "OPERATOR_LOGIN_SERVER", value: cluster.tailnets.url },
        { name: "PROXY_IMAGE", value: "tailscale/tailscale:stable" },
      ],
    });
    const profile = JSON.stringify({
      Config: { NodeID: operatorId, PrivateNodeKey: `privkey:${secretMark}` },
    });
    await cluster.create(
      official,
      secret("tailscale/operator-state", { "_current-profile": "profile-1a2b", "profile-1a2b": profile }),
    );
    const operator = {
      flavor: "official",
      id: operatorId,
      version: "v1.102.3",
      proxyImage: "tailscale/tailscale:stable",
    };
    await eventually(async () =>
      expect(await admin.overview.get.query({})).toMatchObject({ operator, notices: [] }),
    );
    expect((await admin.proxies.versions.query()).summary).toContain("The official operator does not record");
  });

  test("health needs no ledger, and a duplicate freezes both sides", async () => {
    await healthy("shop/web");
    await verdict("bank/ledger", "Degraded/DuplicateHostname", { serving: true });
    await cluster.delete(services, "shop/copy");
    await healthy("bank/ledger");
  });

  test("a missing CRD gets a notice unless its kind is optional, and the rest still shows", async () => {
    await cluster.kubectl(
      "patch",
      "tailnet",
      "staging",
      "--type=merge",
      '--patch={"metadata":{"finalizers":null}}',
    );
    for (const plural of ["tailnets", "peerrelays", "proxygrouppolicies", "recorders"]) {
      await cluster.delete(customResourceDefinitions, `${plural}.tailscale.com`);
      await cluster.gone(customResourceDefinitions, `${plural}.tailscale.com`);
    }
    await api.restart();
    await healthy("shop/web");
    expect((await admin.overview.notices.query()).notices).toMatchObject([
      { reason: "CrdMissing", tailnet: null, message: expect.stringContaining("no CRD for tailnets, so") },
    ]);
    const { stdout } = await run("taildeck status --namespace shop -o json");
    expect(JSON.parse(stdout)).toMatchObject({
      items: expect.arrayContaining([expect.objectContaining({ kind: "Service", name: "web" })]),
      notices: [{ reason: "CrdMissing", message: expect.stringContaining("no CRD for tailnets, so") }],
    });
  });
});
