import {
  configMaps,
  endpointSlices,
  pods,
  services,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { parseKey, type Service, type ServicePort, textOf } from "@taildeck/reconcile/kubernetes";
import { expect } from "vitest";
import { egressService, groupKey } from "./builders.ts";
import { eventually } from "./eventually.ts";
import type { KubeAdmin } from "./kube-admin.ts";
import { childSelector, observe } from "./operator.ts";

/** An egress Service on a ProxyGroup. `target` is an address or a MagicDNS name. */
export function haEgress(key: string, group: string, target = "100.64.0.9", ports?: ServicePort[]): Service {
  const kind = target.includes(".ts.net") ? "fqdn" : "ip";
  const built = egressService(key, {
    [groupKey]: group,
    [`tailscale.com/tailnet-${kind}`]: target,
  });
  return ports ? { ...built, spec: { ...built.spec, ports } } : built;
}

/** Helpers that read the ClusterIP Service, EndpointSlices and config that the operator makes for an egress Service. */
export function observeEgress(cluster: KubeAdmin) {
  const { condition } = observe(cluster);
  const selector = (key: string) => `${childSelector(key)},tailscale.com/svc-type=egress`;
  const clusterIpServicesOf = (key: string) => cluster.list(services, "tailscale", selector(key));
  const slicesOf = (key: string) => cluster.list(endpointSlices, "tailscale", selector(key));

  const entriesOf = async (group: string) => {
    const { binaryData } = await cluster.get(configMaps, `tailscale/${group}-egress-config`);
    return JSON.parse(textOf(binaryData, "egress-services") ?? "{}");
  };

  return {
    clusterIpServicesOf,
    slicesOf,
    entriesOf,

    clusterIpServiceOf: (key: string) =>
      eventually(async () => {
        const found = await clusterIpServicesOf(key);
        expect(found).toHaveLength(1);
        return found[0] as Service;
      }),

    routing: (key: string, reason = "ReadyToRouteTraffic") =>
      condition(services, key, "TailscaleEgressSvcReady", { reason }),

    /** Waits until every slice lists exactly these Pods. */
    leadsTo: (key: string, ...podNames: string[]) =>
      eventually(async () => {
        const found = await Promise.all(podNames.map((name) => cluster.get(pods, `tailscale/${name}`)));
        const slices = await slicesOf(key);
        expect(slices).not.toEqual([]);
        for (const { endpoints } of slices)
          expect(endpoints?.map(({ hostname }) => hostname) ?? []).toEqual(
            found.map((pod) => pod.metadata.uid),
          );
        return slices;
      }),

    /** Everything that still exists for the Service. */
    async leftOver(key: string, group: string) {
      const { namespace, name } = parseKey(key);
      const entries = Object.keys(await entriesOf(group)).filter((each) => each === `${namespace}-${name}`);
      return [...(await clusterIpServicesOf(key)), ...(await slicesOf(key)), ...entries];
    },
  };
}
