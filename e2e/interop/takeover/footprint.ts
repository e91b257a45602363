import {
  admissionBindings,
  admissionPolicies,
  configMaps,
  deployments,
  endpointSlices,
  pods,
  type Resource,
  secrets,
  serviceAccounts,
  services,
  statefulSets,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { type KubeObject, labelOf, type Secret, textOf } from "@taildeck/reconcile/kubernetes";
import { parentOf } from "@taildeck/reconcile/proxy";
import { pick } from "es-toolkit";
import type { Cluster } from "../../support/cluster.ts";

export const relayTag = "tag:relay";

/** The one thing that differs: Taildeck drops a relay's spent key, and the official operator then makes another. */
function withoutRelayKey({ metadata, data }: Secret) {
  const isRelayConfig = /^peerrelay-.*-config$/.test(metadata.name);
  return isRelayConfig ? textOf(data, "cap-142.hujson")?.replace(/"AuthKey":"[^"]+",/, "") : data;
}

/** Everything that traffic depends on, exactly as stored. A change of operator must change none of it. */
export async function footprintOf(cluster: Cluster) {
  async function children<T extends KubeObject>(resource: Resource<T>, partOf: (object: T) => unknown) {
    const found = (await cluster.list(resource, "tailscale")).filter(
      (object) => labelOf(object, "tailscale.com/managed") || parentOf(object),
    );
    return Object.fromEntries(
      found.map((object) => [object.metadata.name, [object.metadata.uid, partOf(object)]]),
    );
  }
  const uidsOf = async (resource: Resource<KubeObject>, names: RegExp) =>
    (await cluster.list(resource)).flatMap(({ metadata: { name, uid } }) =>
      names.test(name) ? [[name, uid]] : [],
    );
  const { all: tailnets } = cluster.tailnets;
  return {
    // The generation would show a template that was changed and changed back.
    statefulSets: await children(statefulSets, ({ spec, metadata }) => [metadata.generation, spec]),
    deployments: await children(deployments, ({ spec, metadata }) => [metadata.generation, spec]),
    pods: await children(pods, ({ status }) => status?.containerStatuses?.[0]?.restartCount),
    secrets: await children(secrets, withoutRelayKey),
    configMaps: await children(configMaps, ({ data, binaryData }) => [data, binaryData]),
    services: await children(services, ({ spec }) => spec),
    endpointSlices: await children(endpointSlices, ({ ports, endpoints }) => [ports, new Set(endpoints)]),
    // A new account would void the tokens of running Pods.
    accounts: await uidsOf(serviceAccounts, /^(proxies|kube-apiserver-auth-proxy|sessions)$/),
    admission: [await uidsOf(admissionPolicies, /^ts-/), await uidsOf(admissionBindings, /^ts-/)],
    userServices: (await cluster.list(services, "shop")).map(({ spec, status }) => [
      spec,
      status?.loadBalancer,
    ]),
    devices: tailnets.flatMap(({ devices }) =>
      [...devices.values()].map((device) =>
        structuredClone(pick(device, ["nodeId", "name", "addresses", "tags", "advertisedServices"])),
      ),
    ),
    tailscaleServices: tailnets.map((tailnet) => structuredClone(tailnet.services)),
    authKeys: tailnets.map(({ keys }) =>
      [...keys].flatMap(([id, { tags }]) => (tags.includes(relayTag) ? [] : id)),
    ),
  };
}
