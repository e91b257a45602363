import { type Cluster, type ClusterOptions, startCluster } from "./cluster.ts";
import { fileScope, type Scope } from "./scope.ts";

/** Await it at the top of a test file or a suite's fixture. The cluster shows its logs after a failure. */
export async function useCluster(options?: ClusterOptions, scope?: Scope): Promise<Cluster> {
  return addToScope(await startCluster(options), scope);
}

export function addToScope<Started extends Cluster>(cluster: Started, scope = fileScope): Started {
  scope.onEnd(() => cluster.stop());
  scope.showOnFailure(() => cluster.recentLogs());
  return cluster;
}
