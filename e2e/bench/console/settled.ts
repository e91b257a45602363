// Writes what the operator would have written for HA Services, which is quicker than to wait for it.

import { ConditionType, Finalizer, Label, planPublish, trueCondition } from "@taildeck/reconcile/common";
import { type Claim, claimKey, claimRecords, hostnameOf } from "@taildeck/reconcile/exposure";
import { published, validHaService } from "@taildeck/reconcile/internal/exposure/tailscale-service/status";
import { encodeConfig, proxyConfigOf } from "@taildeck/reconcile/internal/proxy/config";
import {
  encodeRoutes,
  routeBetween,
  routesKey,
  routesOf,
} from "@taildeck/reconcile/internal/proxy/formats/ingress-routes";
import { configMaps, keyOf, secrets, services } from "@taildeck/reconcile/kubernetes";
import { proxyStateOf } from "@taildeck/reconcile/proxy";
import { operatorNamespace } from "@taildeck/sandbox";
import type { Cluster } from "../../support/cluster.ts";
import { eventually } from "../../support/eventually.ts";
import { inParallel } from "../operator/fleet.ts";
import { type Member, serviceOf } from "./members.ts";

const tags = ["tag:k8s"];
const configured = trueCondition(
  ConditionType.haServiceConfigured,
  "IngressSvcConfigured",
  "2/2 proxy backends ready and advertising",
);

async function publish({ kube, tailnet, installation }: Cluster, member: Member, group: string) {
  const wanted = serviceOf(member);
  wanted.metadata.finalizers = [Finalizer.haService];
  const service = await kube.create(services, wanted);
  const name = `svc:${hostnameOf(service)}`;
  const plan = planPublish(undefined, { name, tags, operatorId: installation.operatorId });
  if (plan.action === "refuse") throw new Error(plan.cause);
  const { addrs: addresses } = tailnet.addService(plan.service);

  const since = service.metadata.creationTimestamp;
  const status = {
    conditions: [validHaService, published(name), configured].map((each) => ({
      ...each,
      lastTransitionTime: since,
    })),
    loadBalancer: { ingress: [{ ip: addresses[0], hostname: `${name.slice(4)}.${tailnet.dnsSuffix}` }] },
  };
  await kube.patch(services, member, { status }, { subresource: "status" });
  const claim: Claim = { tailnet: "", name, kind: "Service", holder: keyOf(member), group, addresses, tags };
  return { claim, route: routeBetween(addresses, service.spec.clusterIPs ?? []) ?? {} };
}

async function record(cluster: Cluster, claims: Claim[]): Promise<void> {
  for (const [name, shard] of Map.groupBy(claims, (claim) => claimRecords.configMapOf(claimKey(claim)))) {
    const metadata = { namespace: operatorNamespace, name, labels: { [Label.ledger]: "true" } };
    const data = Object.fromEntries(shard.map((claim) => [claimKey(claim), JSON.stringify(claim)]));
    if (await cluster.kube.get(configMaps, metadata))
      await cluster.kube.patch(configMaps, metadata, { data });
    else await cluster.kube.create(configMaps, { metadata, data });
  }
}

async function advertise(cluster: Cluster, replica: string, advertiseServices: string[]): Promise<void> {
  const config = proxyConfigOf(await cluster.get(secrets, `${replica}-config`));
  if (!config) throw new Error(`${replica} has no config`);
  const data = { "cap-106.hujson": encodeConfig({ ...config, advertiseServices }, undefined) };
  await cluster.patch(secrets, `${replica}-config`, { data });
  await eventually(async () => {
    const { profile } = proxyStateOf(await cluster.get(secrets, replica));
    return profile?.advertised.size === advertiseServices.length;
  });
}

/** The operator must be stopped. Resolves once both of the group's replicas advertise the Services. */
export async function settleOnGroup(cluster: Cluster, group: string, members: Member[]): Promise<void> {
  const entries = await inParallel(members, (each) => publish(cluster, each, group));
  await record(
    cluster,
    entries.map(({ claim }) => claim),
  );
  const key = `${operatorNamespace}/${group}-ingress-config`;
  const routes = {
    ...routesOf(await cluster.get(configMaps, key)),
    ...Object.fromEntries(entries.map(({ claim, route }) => [claim.name, route])),
  };
  await cluster.patch(configMaps, key, { binaryData: { [routesKey]: encodeRoutes(routes) } });
  await Promise.all(
    [0, 1].map((ordinal) =>
      advertise(cluster, `${operatorNamespace}/${group}-${ordinal}`, Object.keys(routes)),
    ),
  );
}
