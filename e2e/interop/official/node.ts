import { nodes } from "@taildeck/reconcile/kubernetes";
import type { Cluster } from "../../support/cluster.ts";

export const externalAddress = "203.0.113.5";

/** The official operator refuses static endpoints unless a Node has an external address. Nothing is sent to it. */
export async function addExternalAddress({ kube }: Cluster): Promise<void> {
  const status = { addresses: [{ type: "ExternalIP", address: externalAddress }] };
  await kube.patch(nodes, { name: "sandbox" }, { status }, { subresource: "status" });
}
