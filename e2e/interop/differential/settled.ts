import type { Cluster } from "../../support/cluster.ts";
import { eventually } from "../../support/eventually.ts";

/** Resolves once nobody, be it an operator or the node, has written to these clusters for a while. Leases do not count. */
export async function settled(clusters: Cluster[], forMs = 1_000): Promise<void> {
  const start = Date.now();
  const check = () => {
    for (const { controlPlane } of clusters) {
      const last = controlPlane.audit.read().findLast(({ resource }) => resource !== "leases");
      if (Date.now() - Math.max(start, last?.at ?? 0) < forMs)
        throw new Error(`the cluster does not come to rest; the last write was ${JSON.stringify(last)}`);
    }
  };
  await eventually(check, { timeoutMs: 120_000 });
}
