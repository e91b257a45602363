import { customResourceDefinitions } from "@taildeck/reconcile/kubernetes/resources";
import type { Cluster } from "../../support/cluster.ts";

/** The official operator does not start unless each of its kinds has a CRD. */
const otherKinds = [
  { kind: "Connector", plural: "connectors", scope: "Cluster" },
  { kind: "DNSConfig", plural: "dnsconfigs", scope: "Cluster" },
  { kind: "PeerRelay", plural: "peerrelays", scope: "Cluster" },
  { kind: "ProxyGroupPolicy", plural: "proxygrouppolicies", scope: "Namespaced" },
  { kind: "Recorder", plural: "recorders", scope: "Cluster" },
];

/** Adds a CRD without a schema for each of those that the chart does not define. */
export async function addStandInCrds(cluster: Cluster): Promise<void> {
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  const versions = [{ name: "v1alpha1", served: true, storage: true, subresources: { status: {} }, schema }];
  for (const { scope, ...names } of otherKinds) {
    const name = `${names.plural}.tailscale.com`;
    const crd = { metadata: { name }, spec: { group: "tailscale.com", names, scope, versions } };
    if (!(await cluster.find(customResourceDefinitions, name)))
      await cluster.kube.create(customResourceDefinitions, crd);
  }
  await cluster.kubectl("wait", "--for=condition=Established", "--timeout=120s", "crd", "--all");
}
