import { configMaps, toBase64 } from "@taildeck/reconcile/kubernetes";
import { expect, test } from "vitest";
import { haEgress } from "../../support/egress.ts";
import { eventually } from "../../support/eventually.ts";
import { aliasOf, cluster, clusterIpServiceOf, egressGroup, onGroup, routing, slicesOf } from "./fixture.ts";

test("a takeover keeps the official operator's ports and addresses, and removes only what it leaked", async () => {
  await egressGroup("taken", { replicas: 1 });
  const clusterIpServiceOn = (group, name) => ({
    apiVersion: "v1",
    kind: "Service",
    metadata: {
      namespace: "tailscale",
      name,
      labels: {
        "tailscale.com/managed": "true",
        "tailscale.com/parent-resource": "db",
        "tailscale.com/parent-resource-ns": "taken",
        "tailscale.com/parent-resource-type": "svc",
        "tailscale.com/svc-type": "egress",
        ...onGroup(group),
      },
    },
    spec: {
      ports: [
        { name: "http", port: 80, targetPort: 10432 },
        { name: "dns", protocol: "UDP", port: 53, targetPort: 10007 },
        { name: "tailscale-health-check", port: 9002, targetPort: 9002 },
      ],
    },
  });
  const user = haEgress("taken/db", "taken", undefined, [
    { name: "dns", protocol: "UDP", port: 53 },
    { name: "http", port: 80 },
  ]);
  const entry =
    '{"taken-db":{"healthCheckEndpoint":"http://ts-db-x7k2p.tailscale.svc.cluster.local:9002/healthz","tailnetTarget":{"ip":"100.64.0.9","fqdn":""},"ports":[{"protocol":"UDP","matchPort":10007,"targetPort":53},{"protocol":"TCP","matchPort":10432,"targetPort":80}]}}';
  const { clusterIpService, configMap } = await cluster.withoutOperator(async () => {
    const [clusterIpService] = await cluster.create(
      clusterIpServiceOn("taken", "ts-db-x7k2p"),
      clusterIpServiceOn("egress", "ts-db-leak1"),
    );
    await cluster.create({
      ...user,
      metadata: { ...user.metadata, finalizers: ["tailscale.com/finalizer"] },
      spec: { ...user.spec, externalName: aliasOf(clusterIpService) },
    });
    const configMap = await cluster.patch(configMaps, "tailscale/taken-egress-config", {
      binaryData: { "egress-services": toBase64(entry) },
    });
    return { clusterIpService, configMap };
  });

  await routing("taken/db");
  expect((await clusterIpServiceOf("taken/db")).metadata.resourceVersion).toBe(
    clusterIpService.metadata.resourceVersion,
  );
  expect(await cluster.get(configMaps, "tailscale/taken-egress-config")).toEqual(configMap);
  await eventually(async () => expect(await slicesOf("taken/db")).toMatchObject([{ addressType: "IPv6" }]));
});
