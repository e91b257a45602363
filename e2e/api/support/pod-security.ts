import { namespaces } from "@taildeck/reconcile/kubernetes";
import type { KubeAdmin } from "../../support/kube-admin.ts";

/** Sets the Pod Security level of the operator's namespace, or with `null` removes it. */
export async function enforcePodSecurity(cluster: KubeAdmin, level: "baseline" | null): Promise<void> {
  const labels = { "pod-security.kubernetes.io/enforce": level };
  await cluster.patch(namespaces, "tailscale", { metadata: { labels } });
}
