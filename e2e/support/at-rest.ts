import { randomUUID } from "node:crypto";
import { isKubeError } from "@taildeck/kube";
import { tailnets } from "@taildeck/reconcile/crds";
import type { Resource } from "@taildeck/reconcile/internal/kubernetes/resources";
import { proxyKinds } from "@taildeck/reconcile/kinds";
import type { KubeObject } from "@taildeck/reconcile/kubernetes";
import { expect } from "vitest";
import type { Cluster, Writes } from "./cluster.ts";
import { eventually } from "./eventually.ts";

const parents: Resource<KubeObject>[] = [...proxyKinds.map(({ resource }) => resource), tailnets];

/**
 * Makes the operator reconcile every object again, and fails unless a round comes in which it writes nothing.
 * The operator keeps retrying a request that the tailnet refuses, so those do not count.
 */
export async function expectAtRest(cluster: Cluster): Promise<void> {
  await eventually(async () => {
    const mark = cluster.mark();
    const nudge = { metadata: { annotations: { nudge: randomUUID() } } };
    for (const kind of parents) {
      const objects = (await cluster.list(kind)).filter(({ metadata }) => metadata.namespace !== "tailscale");
      await Promise.all(
        objects.map(({ metadata }) =>
          cluster.kube
            .patch(kind, metadata, nudge)
            .catch((error) => isKubeError(error, 404) || Promise.reject(error)),
        ),
      );
    }
    await cluster.quiet(1_000);
    const { kube, tailnet } = cluster.writesSince(mark);
    expect([...kube, ...tailnet.filter(({ status = 200 }) => status < 400)]).toEqual([]);
  });
}

/** Restarts the operator once it is at rest, and returns what the new process writes. */
export async function writesAfterRestart(cluster: Cluster): Promise<Writes> {
  await cluster.quiet();
  const mark = await cluster.withoutOperator(async () => cluster.mark());
  await cluster.quiet();
  return cluster.writesSince(mark);
}
