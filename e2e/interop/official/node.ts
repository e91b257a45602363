import { resource } from "@taildeck/reconcile/kubernetes/resources";
import type { Cluster } from "../../support/cluster.ts";

/** The official operator refuses static endpoints unless a Node has an external address. Nothing is sent to it. */
export async function addExternalAddress({ kube }: Cluster): Promise<void> {
  const status = { addresses: [{ type: "ExternalIP", address: "203.0.113.5" }] };
  await kube.patch(
    resource("v1", "Node", "nodes"),
    { name: "sandbox" },
    { status },
    { subresource: "status" },
  );
}
