import { Label, Stamp } from "../../common/names.ts";
import type { OperatorSettings } from "../../common/settings.ts";
import type { ProxyClass } from "../../crds/proxy-class.ts";
import type { StatefulSet } from "../../kubernetes/types.ts";
import { parentLabels } from "../parent.ts";
import { configDirectory, configMount, envVars, type Mount, proxyPod } from "../pod.ts";
import { finishStatefulSet } from "../stateful-set.ts";
import type { StandaloneProxy, Target } from "./proxy.ts";

export interface StandaloneInput {
  proxy: StandaloneProxy;
  /** The name of the StatefulSet and of its headless Service. */
  name: string;
  proxyClass: ProxyClass | undefined;
  settings: OperatorSettings;
}

export const serveConfigKey = "serve-config";

const targetVariables: Record<Target["kind"], string> = {
  clusterIp: "TS_DEST_IP",
  clusterDnsName: "TS_EXPERIMENTAL_DEST_DNS_NAME",
  tailnetIp: "TS_TAILNET_TARGET_IP",
  tailnetFqdn: "TS_TAILNET_TARGET_FQDN",
};

const apps: Record<StandaloneProxy["role"], string> = {
  ingress_service: "k8s-operator-ingress-proxy",
  egress_service: "k8s-operator-egress-proxy",
  ingress_resource: "k8s-operator-ingress-resource",
  connector: "k8s-operator-connector-resource",
};

/** A replica's Pod and its Secret share this name. */
export const standalonePodName = (name: string, ordinal = 0): string => `${name}-${ordinal}`;

/** A proxy that forwards the cluster's traffic would forward a scrape too. */
export function canServeMetrics({ role, serve }: StandaloneProxy): boolean {
  return role !== "egress_service" && !serve?.forwardsClusterTraffic;
}

/** Such a proxy forwards no packets, and so needs no privileges. */
export function runsInUserspace({ serve }: StandaloneProxy): boolean {
  return serve !== undefined && !serve.forwardsClusterTraffic;
}

function serveMount(podName: string): Mount {
  const items = [{ key: serveConfigKey, path: serveConfigKey }];
  return {
    path: `/etc/tailscaled/${podName}`,
    volume: { name: "serve-config-0", secret: { secretName: podName, items } },
  };
}

export function standaloneStatefulSet({ proxy, name, proxyClass, settings }: StandaloneInput): StatefulSet {
  const { target, serve } = proxy;
  const labels = parentLabels(proxy.parent);
  const selector = { [Label.app]: proxy.owner.metadata.uid ?? "" };
  const podNames = proxy.hostnames.map((_, ordinal) => standalonePodName(name, ordinal));
  const pod = proxyPod({
    image: settings.proxyImage,
    userspace: runsInUserspace(proxy),
    env: envVars({
      TS_KUBE_SECRET: "$(POD_NAME)",
      TS_EXPERIMENTAL_SERVICE_AUTO_ADVERTISEMENT: "false",
      TS_EXPERIMENTAL_VERSIONED_CONFIG_DIR: `${configDirectory}/$(POD_NAME)`,
      TS_DEBUG_ACME_FORCE_RENEWAL: "true",
      EXPERIMENTAL_ALLOW_PROXYING_CLUSTER_TRAFFIC_VIA_INGRESS: serve?.forwardsClusterTraffic
        ? "true"
        : undefined,
      TS_DEBUG_FIREWALL_MODE: settings.firewallMode,
      ...(target && { [targetVariables[target.kind]]: target.value }),
      TS_SERVE_CONFIG: serve && `/etc/tailscaled/$(POD_NAME)/${serveConfigKey}`,
      TS_INTERNAL_APP: apps[proxy.role],
    }),
    mounts: [
      ...podNames.map((podName, ordinal) => configMount(ordinal, podName, podName)),
      ...(serve ? podNames.map(serveMount) : []),
    ],
  });
  const base: StatefulSet = {
    metadata: { name, namespace: settings.namespace, labels },
    spec: {
      replicas: podNames.length,
      serviceName: name,
      selector: { matchLabels: selector },
      template: {
        metadata: {
          labels: { ...labels, ...selector },
          ...(target && { annotations: { [Stamp[target.kind]]: target.value } }),
          deletionGracePeriodSeconds: 10,
        },
        spec: {
          ...pod,
          serviceAccountName: "proxies",
          ...(settings.priorityClassName && { priorityClassName: settings.priorityClassName }),
        },
      },
    },
  };
  return finishStatefulSet(base, proxyClass, settings.version, {
    metrics: canServeMetrics(proxy),
    certificates: serve !== undefined,
  });
}
