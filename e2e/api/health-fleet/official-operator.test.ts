import { tailnets } from "@taildeck/reconcile/crds";
import {
  configMaps,
  customResourceDefinitions,
  deployments,
  secrets,
  services,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { secretMark } from "@taildeck/sandbox";
import { describe, expect, test } from "vitest";
import { restorable } from "../../support/backup.ts";
import { secret } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { run } from "./commands.ts";
import {
  admin,
  api,
  cluster,
  duplicate,
  healthy,
  noticeReasons,
  officialDeployment,
  operatorId,
  restoreAfterwards,
  verdict,
} from "./fixture.ts";

const removedCrds = await Promise.all(
  ["tailnets", "peerrelays", "proxygrouppolicies", "recorders"].map((plural) =>
    cluster.get(customResourceDefinitions, `${plural}.tailscale.com`),
  ),
);
const stagingTailnet = await cluster.get(tailnets, "staging");

// Taildeck adopts the Services again, as in a takeover, and so writes a new ledger.
restoreAfterwards(async () => {
  await cluster.remove(deployments, "tailscale/operator");
  await cluster.remove(secrets, "tailscale/operator-state");
  await cluster.remove(services, "shop/copy");
  for (const object of [...removedCrds, stagingTailnet])
    await eventually(() => cluster.apply(JSON.stringify(restorable(object))));
  await Promise.all([cluster.resetOperator(), api.restart()]);
  await eventually(async () => expect(await observe(cluster).ledger()).toHaveProperty("books"));
  await cluster.create(duplicate);
});

describe("beside the official operator", () => {
  test("its settings and ID come from its Deployment and state Secret", async () => {
    await cluster.operator.stop();
    for (const { metadata } of await cluster.list(configMaps, "tailscale")) {
      if (metadata.name.startsWith("taildeck-"))
        await cluster.delete(configMaps, `tailscale/${metadata.name}`);
    }
    await eventually(async () => expect(await noticeReasons()).toEqual(["null OperatorNotFound"]));

    const official = officialDeployment({
      OPERATOR_SECRET: "operator-state",
      PROXY_IMAGE: "tailscale/tailscale:stable",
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
    for (const { metadata } of removedCrds) await cluster.remove(customResourceDefinitions, metadata.name);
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
