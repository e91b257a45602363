import {
  type Deployment,
  isPodReady,
  type Pod,
  parseKey,
  pods,
  services,
} from "@taildeck/reconcile/kubernetes";
import { merge } from "es-toolkit";
import { expect } from "vitest";
import { briskPolling, diagnose } from "../../api/support/health.ts";
import { workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { useRealCluster } from "./cluster.ts";
import type { KubeletSettings } from "./node-config.ts";
import { Release } from "./release.ts";
import { type Client, type Echo, echoPort, request } from "./request.ts";
import { joinTailnet } from "./tailnet-host.ts";

/** A way to a Service or Ingress: from where, and by which URL. */
export interface Path {
  service: string;
  kind?: "Service" | "Ingress";
  from: Client;
  url: string;
}

export interface TestbedOptions {
  kubelet?: KubeletSettings;
  /** Helm values beyond the manual's. */
  values?: object;
}

const extraEnv = (env: Record<string, string>) =>
  Object.entries(env).map(([name, value]) => ({ name, value }));

/** Volumes refresh, crashed containers restart and tailnets are read within seconds, so that a file can take many steps. */
export const brisk = {
  kubelet: { syncFrequency: "3s", crashLoopBackOff: { maxContainerRestartPeriod: "10s" } },
  values: {
    operatorConfig: { extraEnv: extraEnv({ OPERATOR_POLL_SECONDS: "1" }) },
    console: { extraEnv: extraEnv(briskPolling) },
  },
} satisfies TestbedOptions;

/** For the files that cover iptables. The manual's values and the chart's default both lead to nftables here. */
export const briskWithIptables = {
  ...brisk,
  values: { ...brisk.values, proxyConfig: { firewallMode: "iptables" } },
};

/** Longer than a stock kubelet takes to refresh a volume twice, as a new Ingress on a group needs. */
export const patience = { timeoutMs: 300_000 };

/** An echo server that is ready once it listens. It runs on node-a, which no test stops or drains. */
export function echoServer(key: string, options?: Parameters<typeof workload>[1]): Deployment {
  const spec = {
    nodeSelector: { "kubernetes.io/hostname": "node-a" },
    containers: [
      { startupProbe: { tcpSocket: { port: echoPort }, periodSeconds: 1, failureThreshold: 120 } },
    ],
  };
  return merge(workload(key, options), { spec: { template: { spec } } });
}

/** Real nodes with Taildeck installed, and a laptop on their tailnet. Await it at the top of a test file. */
export async function useTestbed({ kubelet, values }: TestbedOptions = {}) {
  const cluster = await useRealCluster(kubelet);
  const [release, laptop] = await Promise.all([
    Release.install(cluster, values),
    joinTailnet(cluster, "laptop"),
  ]);
  const verdict = ({ service, kind }: Path, health: string, serving: boolean) =>
    diagnose({ as: () => release.api }, kind).verdict(service, health, { serving });

  /** Waits until requests succeed and the API gives this verdict, then holds both to it. */
  async function works(path: Path, health = "Healthy/Healthy"): Promise<Echo> {
    const { service, from, url } = path;
    await eventually(async () => expect(await request(from, url), url).toBeDefined(), patience);
    // One replica is enough for a request, and another's kubelet may refresh its volume 90 s later.
    await eventually(() => verdict(path, health, true), patience);
    const echo = await request(from, url);
    if (!echo) throw new Error(`${url} does not answer, though ${service} is ${health}`);
    return echo;
  }

  async function fails(path: Path, health: string): Promise<void> {
    const { service, from, url } = path;
    await eventually(async () => expect(await request(from, url), url).toBeUndefined());
    await verdict(path, health, false);
    expect(await request(from, url), `${url} answers, though ${service} is ${health}`).toBeUndefined();
  }

  /** The ready Pod of an `echoServer`. */
  const readyPod = (key: string): Promise<Pod> =>
    eventually(async () => {
      const { namespace, name } = parseKey(key);
      const pod = (await cluster.list(pods, namespace, `app=${name}`)).find(isPodReady);
      if (!pod) throw new Error(`${key} has no ready Pod`);
      return pod;
    }, patience);

  return {
    cluster,
    release,
    laptop,
    works,
    fails,
    readyPod,

    /** What an `echoServer` calls itself in its replies. */
    serverOf: async (key: string) => (await readyPod(key)).metadata.name,

    addressOf: async (pod: string) => (await cluster.get(pods, pod)).status?.podIP,

    /** It changes when the Pod is replaced, and when its container restarts. */
    containerOf: async (pod: string) =>
      (await cluster.get(pods, pod)).status?.containerStatuses?.[0]?.containerID,

    proxyPodOf: async (parent: string) =>
      `tailscale/${(await observe(cluster).statefulSetOf(parent)).metadata.name}-0`,

    /** Sends requests from an `echoServer`'s Pod. */
    async clientIn(key: string): Promise<Client> {
      const { spec, status } = await readyPod(key);
      const node = cluster.nodeNamed(spec.nodeName);
      const container = status?.containerStatuses?.[0]?.containerID ?? "";
      return { scripts: "", run: (command, input) => node.runIn(container, command, input) };
    },

    /** The name and address that the operator has published for a load balancer. */
    publishedAt: (service: string): Promise<{ hostname: string; ip: string }> =>
      eventually(async () => {
        const ingress = (await cluster.get(services, service)).status?.loadBalancer?.ingress ?? [];
        const published = Object.assign({}, ...ingress);
        expect(published).toMatchObject({ hostname: expect.any(String), ip: expect.any(String) });
        return published;
      }, patience),
  };
}
