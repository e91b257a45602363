import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server } from "node:net";
import { pipeline } from "node:stream";
import { endpointSlices, services } from "@taildeck/reconcile/kubernetes/resources";
import { type ControlPlane, nodeUser } from "../control-plane/control-plane.ts";
import type { Environment } from "../host/environment.ts";
import { Program } from "../host/program.ts";
import type { Workspace } from "../host/workspace.ts";
import { nodeName } from "../node/node.ts";
import { serveClusterDns } from "./dns.ts";
import { gateway } from "./network.ts";

const apiService = { namespace: "default", name: "kubernetes" };

export interface ServiceNetwork {
  /** What a kubelet tells each container about the API server. */
  env: Environment;
  stop(): Promise<void>;
}

/** Makes Services reachable from Pods, by name and by cluster IP, the API server's among them. */
export async function startServiceNetwork(
  workspace: Workspace,
  controlPlane: ControlPlane,
): Promise<ServiceNetwork> {
  await using cleanup = new AsyncDisposableStack();
  const kube = controlPlane.connect(controlPlane.tokenOf(nodeUser));
  cleanup.use(await serveClusterDns(kube));

  const relay = cleanup.adopt(await relayTo(new URL(controlPlane.url)), (server) => void server.close());
  await kube.create(endpointSlices, {
    metadata: { ...apiService, labels: { "kubernetes.io/service-name": apiService.name } },
    addressType: "IPv4",
    endpoints: [{ addresses: [gateway] }],
    ports: [{ name: "https", port: (relay.address() as AddressInfo).port }],
  });
  cleanup.adopt(await startKubeProxy(workspace, controlPlane.kubeconfig), (proxy) => proxy.kill().then());

  const env = {
    KUBERNETES_SERVICE_HOST: (await kube.get(services, apiService))?.spec.clusterIP,
    KUBERNETES_SERVICE_PORT: "443",
    KUBERNETES_SERVICE_PORT_HTTPS: "443",
  };
  const started = cleanup.move();
  return { env, stop: () => started.disposeAsync() };
}

/** The API server listens on loopback, which cannot be an endpoint. */
async function relayTo({ hostname, port }: URL): Promise<Server> {
  const server = createServer((client) =>
    pipeline(client, connect(Number(port), hostname), client, () => {}),
  );
  await once(server.listen(0, gateway), "listening");
  return server;
}

function startKubeProxy(workspace: Workspace, kubeconfig: string): Promise<Program> {
  return Program.start(workspace, {
    name: "kube-proxy",
    command: "kube-proxy",
    args: [
      `--kubeconfig=${kubeconfig}`,
      `--hostname-override=${nodeName}`,
      "--proxy-mode=nftables",
      // Zero leaves each alone. The size of the connection table is the whole machine's, not the namespace's.
      "--conntrack-max-per-core=0",
      "--conntrack-tcp-timeout-established=0",
      "--conntrack-tcp-timeout-close-wait=0",
      "--oom-score-adj=0",
      "--v=2",
    ],
    isReady: ({ logs }) => logs.includes("SyncProxyRules complete"),
  });
}
