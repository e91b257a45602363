import { sortBy } from "es-toolkit";
import { Label } from "../../common/names.ts";
import { type DnsConfig, dnsConfigs } from "../../crds/dns-config.ts";
import { fitLabel } from "../../kubernetes/label-value.ts";
import { isDeleting } from "../../kubernetes/objects.ts";
import { needsNewPods, samePodTemplate } from "../../kubernetes/pod-template.ts";
import type { ConfigMap, Deployment, KubeObject, Service, ServiceAccount } from "../../kubernetes/types.ts";
import { controlledBy, updatedChild } from "../../proxy/children.ts";
import { parentLabels, parentOf } from "../../proxy/parent.ts";
import { recordsKey } from "./records.ts";

/** The name of the Deployment, its container, its Service and its ServiceAccount, and their parent type. */
export const nameserverName = "nameserver";
export const recordsName = "dnsrecords";

const podLabels = { [Label.app]: nameserverName };
const containerPort = 1053;

/** The DNSConfig in force: the one that the nameserver was made for, or else the oldest. */
export function activeDnsConfig(configs: DnsConfig[], service: Service | undefined): DnsConfig | undefined {
  const incumbent = service && parentOf(service)?.name;
  return sortBy(
    configs.filter((config) => !isDeleting(config)),
    [
      ({ metadata }) => fitLabel(metadata.name) !== incumbent,
      // This decides while the Service is gone, as it must be to change its address.
      ({ status }) => !status?.nameserver,
      ({ metadata }) => metadata.creationTimestamp,
      ({ metadata }) => metadata.name,
    ],
  )[0];
}

function metadataOf(config: DnsConfig, namespace: string, name = nameserverName): KubeObject["metadata"] {
  return {
    name,
    namespace,
    labels: {
      ...parentLabels({ type: nameserverName, namespace, name: fitLabel(config.metadata.name) }),
      "app.kubernetes.io/name": "tailscale",
      "app.kubernetes.io/component": nameserverName,
    },
    ownerReferences: controlledBy(dnsConfigs, config),
  };
}

export function nameserverImage({ spec }: DnsConfig): string {
  const { repo, tag } = spec.nameserver.image ?? {};
  return `${repo || "docker.io/tailscale/k8s-nameserver"}:${tag || "stable"}`;
}

export const nameserverReplicas = ({ spec }: DnsConfig): number => spec.nameserver.replicas ?? 1;

export function nameserverAccount(config: DnsConfig, namespace: string): ServiceAccount {
  return { metadata: metadataOf(config, namespace) };
}

export function recordsConfigMap(config: DnsConfig, namespace: string, text: string | undefined): ConfigMap {
  const metadata = metadataOf(config, namespace, recordsName);
  return text === undefined ? { metadata } : { metadata, data: { [recordsKey]: text } };
}

/** A Service keeps its address whatever the spec says, because the cluster's DNS forwards to it. */
export function nameserverService(
  config: DnsConfig,
  namespace: string,
  current: Service | undefined,
): Service {
  const clusterIP = current?.spec.clusterIP ?? config.spec.nameserver.service?.clusterIP;
  const port = (protocol: string) => ({
    name: protocol.toLowerCase(),
    protocol,
    port: 53,
    targetPort: containerPort,
  });
  return {
    metadata: metadataOf(config, namespace),
    spec: { selector: podLabels, ports: [port("UDP"), port("TCP")], ...(clusterIP && { clusterIP }) },
  };
}

export function nameserverDeployment(config: DnsConfig, namespace: string): Deployment {
  const port = (protocol: string) => ({ name: protocol.toLowerCase(), protocol, containerPort });
  return {
    metadata: metadataOf(config, namespace),
    spec: {
      replicas: nameserverReplicas(config),
      revisionHistoryLimit: 5,
      strategy: { type: "Recreate" },
      selector: { matchLabels: podLabels },
      template: {
        metadata: { labels: podLabels },
        spec: {
          ...config.spec.nameserver.pod,
          serviceAccountName: nameserverName,
          containers: [
            {
              name: nameserverName,
              image: nameserverImage(config),
              imagePullPolicy: "IfNotPresent",
              ports: [port("TCP"), port("UDP")],
              volumeMounts: [{ name: recordsName, mountPath: "/config" }],
            },
          ],
          volumes: [{ name: recordsName, configMap: { name: recordsName } }],
        },
      },
    },
  };
}

/** Keeps other tools' Pod labels and annotations, such as that of `kubectl rollout restart`. */
export function updatedDeployment(current: Deployment, desired: Deployment): Deployment | undefined {
  const running = current.spec.template;
  const wanted = { ...desired.spec.template, metadata: running.metadata };
  // A nameserver has no probe. If none is ready, none runs, and the image's full name may be what the runtime lacks.
  const isOutdated = current.status?.readyReplicas
    ? needsNewPods(running, wanted)
    : !samePodTemplate(running, wanted);
  const template = isOutdated ? wanted : running;
  return updatedChild(current, { ...desired, spec: { ...desired.spec, template } });
}
