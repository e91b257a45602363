import type { Service, StatefulSet } from "../kubernetes/types.ts";
import { Label, Stamp } from "../names.ts";
import { parentLabels, serviceParent } from "../proxy/parent.ts";
import { configDirectory, configMount, envVars, kernelProxyPod } from "../proxy/pod.ts";
import { finishStatefulSet } from "../proxy/stateful-set.ts";
import type { ProxyClass } from "../schemas/proxy-class.ts";
import type { ServiceIntent, Target } from "../service/intent.ts";
import type { OperatorSettings } from "../settings.ts";

export type StandaloneIntent = Extract<ServiceIntent, { mode: "standalone" }>;

export interface StandaloneInput {
  service: Service;
  intent: StandaloneIntent;
  /** Of the StatefulSet and its headless Service. */
  name: string;
  proxyClass: ProxyClass | undefined;
  settings: OperatorSettings;
}

const targetVariables: Record<Target["kind"], string> = {
  clusterIp: "TS_DEST_IP",
  clusterDnsName: "TS_EXPERIMENTAL_DEST_DNS_NAME",
  tailnetIp: "TS_TAILNET_TARGET_IP",
  tailnetFqdn: "TS_TAILNET_TARGET_FQDN",
};

/** The one Pod and its Secret share this name. */
export const standalonePodName = (name: string): string => `${name}-0`;

export function standaloneStatefulSet({
  service,
  intent,
  name,
  proxyClass,
  settings,
}: StandaloneInput): StatefulSet {
  const { direction, target } = intent;
  const labels = parentLabels(serviceParent(service));
  const selector = { [Label.app]: service.metadata.uid ?? "" };
  const pod = kernelProxyPod({
    image: settings.proxyImage,
    env: envVars({
      TS_KUBE_SECRET: "$(POD_NAME)",
      TS_EXPERIMENTAL_SERVICE_AUTO_ADVERTISEMENT: "false",
      TS_EXPERIMENTAL_VERSIONED_CONFIG_DIR: `${configDirectory}/$(POD_NAME)`,
      TS_DEBUG_ACME_FORCE_RENEWAL: "true",
      TS_DEBUG_FIREWALL_MODE: settings.firewallMode,
      [targetVariables[target.kind]]: target.value,
      TS_INTERNAL_APP: `k8s-operator-${direction}-proxy`,
    }),
    mounts: [configMount(0, standalonePodName(name), standalonePodName(name))],
  });
  const base: StatefulSet = {
    apiVersion: "apps/v1",
    kind: "StatefulSet",
    metadata: { name, namespace: settings.namespace, labels },
    spec: {
      replicas: 1,
      serviceName: name,
      selector: { matchLabels: selector },
      template: {
        metadata: {
          labels: { ...labels, ...selector },
          annotations: { [Stamp[target.kind]]: target.value },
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
    metrics: direction === "ingress",
    certificates: false,
  });
}
