// What a diagnosis keeps of a Pod. The console holds one for every running Pod of the cluster, so it is small,
// and has nothing of a Pod's environment, commands or annotations, which may hold secrets.

import { compact, pick, uniqBy } from "es-toolkit";
import { isPodReady, podIpsOf } from "../../kubernetes/objects.ts";
import type { Container, KubeObject, Pod } from "../../kubernetes/types.ts";

export interface DeclaredPort {
  name?: string;
  port: number;
  protocol: string;
  /** It is a service mesh's or serves metrics, and so does not tell where the application listens. */
  isAuxiliary?: boolean;
}

/** A TCP port that the kubelet connects to. */
export interface ProbedPort {
  port: number;
  usesTls: boolean;
}

export interface NetworkPod extends KubeObject {
  ips: string[];
  /** Its addresses are its node's. They do not identify it, and no NetworkPolicy applies to it. */
  hostNetwork?: boolean;
  ready: boolean;
  ports: DeclaredPort[];
  probes?: ProbedPort[];
}

const meshSidecar = /^(istio-proxy|linkerd-proxy|kuma-sidecar|consul-dataplane|envoy-sidecar|daprd)$/;
const metricsPort = /metrics|prom/;
/** Istio and Kuma point the application's probes at these ports of their sidecars. */
const meshProbePorts = [15020, 9000, 9001];

function declaredPortsOf({ name: container, ports = [] }: Container): DeclaredPort[] {
  return ports.map(({ name, containerPort, protocol = "TCP" }) => ({
    name,
    port: containerPort,
    protocol,
    isAuxiliary: meshSidecar.test(container) || metricsPort.test(name ?? ""),
  }));
}

function probedPortsOf({ ports, readinessProbe, livenessProbe, startupProbe }: Container): ProbedPort[] {
  return compact([readinessProbe, livenessProbe, startupProbe]).flatMap(({ httpGet, tcpSocket, grpc }) => {
    const given = (httpGet ?? tcpSocket ?? grpc)?.port;
    const port = typeof given === "string" ? ports?.find(({ name }) => name === given)?.containerPort : given;
    return port && !(httpGet ?? tcpSocket)?.host ? { port, usesTls: httpGet?.scheme === "HTTPS" } : [];
  });
}

export function networkPodOf(pod: Pod): NetworkPod {
  const { containers, initContainers = [], hostNetwork } = pod.spec;
  const running = [
    ...containers,
    ...initContainers.filter(({ restartPolicy }) => restartPolicy === "Always"),
  ];
  const application = running.filter(({ name }) => !meshSidecar.test(name));
  const probes = application
    .flatMap(probedPortsOf)
    .filter(({ port }) => application.length === running.length || !meshProbePorts.includes(port));
  return {
    metadata: pick(pod.metadata, ["name", "namespace", "uid", "resourceVersion", "labels"]),
    ips: podIpsOf(pod),
    hostNetwork,
    ready: isPodReady(pod),
    ports: running.flatMap(declaredPortsOf),
    probes: probes.length > 0 ? uniqBy(probes, ({ port }) => port) : undefined,
  };
}
