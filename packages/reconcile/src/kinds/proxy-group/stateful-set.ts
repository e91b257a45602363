// Any change to these templates, list order included, restarts every running replica.

import { takeWhile } from "es-toolkit";
import type { OperatorSettings } from "../../common/settings.ts";
import type { ProxyClass } from "../../crds/proxy-class.ts";
import { type ProxyGroup, replicaCountOf } from "../../crds/proxy-group.ts";
import type { PodSpec, StatefulSet } from "../../kubernetes/types.ts";
import { proxyContainerOf } from "../../proxy/container.ts";
import { defaultK8sProxyImage, isApiServerGroup } from "../../proxy/group/api-server.ts";
import { accountOf, childMetadata, configMapName, groupLayout } from "../../proxy/group/names.ts";
import { ordinalsIn, podNameIn } from "../../proxy/layout.ts";
import { groupParent, parentLabels } from "../../proxy/parent.ts";
import { configDirectory, configMount, envVars, proxyPod } from "../../proxy/pod.ts";
import { finishStatefulSet } from "../../proxy/stateful-set.ts";

export interface GroupInput {
  group: ProxyGroup;
  proxyClass: ProxyClass | undefined;
  settings: OperatorSettings;
  /** The StatefulSet as it runs, if it does. */
  current?: StatefulSet;
  /** The port for static endpoints, if the group has none yet and is to get one. */
  newPort?: string;
}

const egressEnv = {
  TS_EGRESS_SERVICES_CONFIG_PATH: "/etc/proxies/egress-services",
  TS_EGRESS_PROXIES_CONFIG_PATH: "/etc/proxies",
  TS_INTERNAL_APP: "k8s-operator-proxygroup-egress",
  TS_ENABLE_HEALTH_CHECK: "true",
};

const ingressEnv = {
  TS_INTERNAL_APP: "k8s-operator-proxygroup-ingress",
  TS_INGRESS_PROXIES_CONFIG_PATH: "/etc/proxies/ingress-config.json",
  TS_SERVE_CONFIG: "/etc/proxies/serve-config.json",
  TS_EXPERIMENTAL_CERT_SHARE: "true",
};

/** The port that the replicas listen on for static endpoints. A `PORT` from the class comes later in the list. */
export function runningPort(current: StatefulSet | undefined): string | undefined {
  const env = proxyContainerOf(current?.spec.template.spec)?.env ?? [];
  return takeWhile(env, ({ name }) => name !== "TS_INTERNAL_APP").find(({ name }) => name === "PORT")?.value;
}

function forwardingPod({ group, proxyClass, settings }: GroupInput, staticPort: string | undefined): PodSpec {
  const isEgress = group.spec.type === "egress";
  // The hook calls port 9002, which this variable moves.
  const movesHealthPort = proxyClass?.spec.statefulSet?.pod?.tailscaleContainer?.env?.some(
    (variable) => variable.name === "TS_LOCAL_ADDR_PORT",
  );
  const drains = isEgress && !movesHealthPort;
  const layout = groupLayout(group, settings.namespace);
  return proxyPod({
    image: settings.proxyImage,
    env: envVars({
      POD_IPS: { fieldPath: "status.podIPs" },
      TS_KUBE_SECRET: "$(POD_NAME)",
      TS_EXPERIMENTAL_SERVICE_AUTO_ADVERTISEMENT: "false",
      TS_STATE: "kube:$(POD_NAME)",
      TS_EXPERIMENTAL_VERSIONED_CONFIG_DIR: `${configDirectory}/$(POD_NAME)`,
      TS_DEBUG_ACME_FORCE_RENEWAL: "true",
      PORT: staticPort,
      TS_DEBUG_FIREWALL_MODE: settings.firewallMode,
      ...(isEgress ? egressEnv : ingressEnv),
    }),
    mounts: [
      ...ordinalsIn(layout).map((ordinal) =>
        configMount(ordinal, podNameIn(layout, ordinal), layout.configName(ordinal)),
      ),
      {
        path: "/etc/proxies",
        volume: { name: configMapName(group), configMap: { name: configMapName(group) } },
      },
    ],
    lifecycle: drains
      ? { preStop: { httpGet: { path: "/internal-egress-services-preshutdown", port: 9002 } } }
      : undefined,
  });
}

/** This Pod needs no privileges and no volume, since it watches its config through the Kubernetes API. */
function apiServerPod(settings: OperatorSettings, staticPort: string | undefined): PodSpec {
  return {
    containers: [
      {
        name: "tailscale",
        image: settings.k8sProxyImage ?? defaultK8sProxyImage,
        env: envVars({
          POD_NAME: { fieldPath: "metadata.name" },
          POD_UID: { fieldPath: "metadata.uid" },
          POD_IP: { fieldPath: "status.podIP" },
          POD_IPS: { fieldPath: "status.podIPs" },
          TS_K8S_PROXY_CONFIG: `kube:${settings.namespace}/$(POD_NAME)-config`,
          TS_DEBUG_ACME_FORCE_RENEWAL: "true",
          PORT: staticPort,
        }),
        ports: [{ name: "k8s-proxy", containerPort: 443, protocol: "TCP" }],
      },
    ],
  };
}

export function groupStatefulSet(input: GroupInput): StatefulSet {
  const { group, proxyClass, settings } = input;
  const { name } = group.metadata;
  const labels = parentLabels(groupParent(name));
  const staticPort = proxyClass?.spec.staticEndpoints && (runningPort(input.current) ?? input.newPort);
  const pod = isApiServerGroup(group) ? apiServerPod(settings, staticPort) : forwardingPod(input, staticPort);
  const drains = pod.containers.some(({ lifecycle }) => lifecycle);
  const base: StatefulSet = {
    metadata: childMetadata(group, settings.namespace),
    spec: {
      replicas: replicaCountOf(group),
      selector: { matchLabels: labels },
      template: {
        // Kubernetes ignores all but the labels here, yet stores them: without them a takeover would restart every replica.
        metadata: {
          name,
          namespace: settings.namespace,
          labels,
          deletionGracePeriodSeconds: drains ? 360 : 10,
        },
        spec: { ...pod, serviceAccountName: accountOf(group) },
      },
    },
  };
  return finishStatefulSet(base, proxyClass, settings.version, {
    metrics: true,
    certificates: group.spec.type !== "egress",
  });
}
