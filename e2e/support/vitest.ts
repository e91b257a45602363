import { afterAll, beforeEach } from "vitest";
import { type Cluster, type ClusterOptions, startCluster } from "./cluster.ts";

/** Await it at the top of a test file. The cluster stops after the last test, and shows its logs after a failure. */
export async function useCluster(options?: ClusterOptions): Promise<Cluster> {
  return forThisFile(await startCluster(options));
}

export function forThisFile<Started extends Cluster>(cluster: Started): Started {
  afterAll(() => cluster.stop());
  beforeEach(({ onTestFailed }) => onTestFailed(() => console.error(cluster.recentLogs())));
  return cluster;
}
