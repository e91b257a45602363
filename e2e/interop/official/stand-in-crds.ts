import type { Cluster } from "../../support/cluster.ts";

const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
const versions = [{ name: "v1alpha1", served: true, storage: true, subresources: { status: {} }, schema }];

/** The official operator does not start unless each of its kinds has a CRD. These, which the chart lacks, have no schema. */
export const standInCrds = [
  { kind: "PeerRelay", plural: "peerrelays", scope: "Cluster" },
  { kind: "Recorder", plural: "recorders", scope: "Cluster" },
].map(({ scope, ...names }) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: `${names.plural}.tailscale.com` },
  spec: { group: "tailscale.com", names, scope, versions },
}));

export async function addStandInCrds(cluster: Cluster): Promise<void> {
  await cluster.create(...standInCrds);
  await cluster.kubectl("wait", "--for=condition=Established", "--timeout=120s", "crd", "--all");
}
