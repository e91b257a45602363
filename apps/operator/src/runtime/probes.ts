import { once } from "node:events";
import { createServer } from "node:http";
import { messageOf, type WorkQueue } from "@taildeck/kube";
import type { WriteBlock } from "@taildeck/reconcile/common";
import type { Config } from "../config/config.ts";
import type { Cluster } from "../state/cluster.ts";
import { metricsOf, registry } from "./metrics.ts";

/** A pass counts as stuck after five times its deadline. */
const wedgedAfterMs = 10 * 60_000;
const staleAfterMs = 120_000;

export interface OperatorStatus {
  cluster: Pick<Cluster, "informers">;
  queues: WorkQueue[];
  /** Whether the replica has begun to lead, to stand by, or to wait for a write block to end. */
  hasStarted: boolean;
  isLeading: boolean;
  writeBlock: WriteBlock | undefined;
}

/** Names only a fault that a restart would mend, which an outage of Kubernetes or of a tailnet is not. */
export function whyNotLive({ queues }: OperatorStatus): string | undefined {
  const wedged = queues.find(({ longestRunMs }) => longestRunMs > wedgedAfterMs);
  return wedged && `a pass for ${wedged.name} has outlived its deadline`;
}

export function whyNotReady({ hasStarted, cluster }: OperatorStatus): string | undefined {
  if (!hasStarted) return "starting";
  const stale = cluster.informers.find(({ lastContact }) => Date.now() - lastContact > staleAfterMs);
  return stale && `the cache of ${stale.resource.plural} is not current`;
}

const probes = new Map([
  ["/healthz", whyNotLive],
  ["/readyz", whyNotReady],
]);

export async function serveProbes(
  { host, port }: Config["listen"],
  status: OperatorStatus,
): Promise<AsyncDisposable> {
  const server = createServer(async ({ url = "" }, response) => {
    const [path = ""] = url.split("?");
    const probe = probes.get(path);
    if (probe) {
      const problem = probe(status);
      response.writeHead(problem ? 503 : 200).end(`${problem ?? "ok"}\n`);
    } else if (path === "/metrics")
      response.writeHead(200, { "content-type": registry.contentType }).end(await metricsOf(status));
    else response.writeHead(404).end("try /metrics, /healthz or /readyz\n");
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new Error(`OPERATOR_LISTEN: ${messageOf(error)}`);
  }
  return { [Symbol.asyncDispose]: async () => server.close().closeAllConnections() };
}
