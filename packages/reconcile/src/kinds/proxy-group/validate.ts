import type { ProxyClass } from "../../crds/proxy-class.ts";
import { type ProxyGroup, replicaCountOf } from "../../crds/proxy-group.ts";
import { imageRepository } from "../../kubernetes/image-reference.ts";
import { authProxyAccount, impersonates, isApiServerGroup } from "../../proxy/group/api-server.ts";
import { replicaCountViolation } from "../../proxy/spec.ts";

function nameViolation(group: ProxyGroup): string | undefined {
  const { name } = group.metadata;
  if (name === authProxyAccount && !impersonates(group)) {
    return `the name of the ProxyGroup "${name}" conflicts with the static ServiceAccount used for the API server proxy in auth mode`;
  }
  // A label and a volume name each take 63 characters. The label adds a hash to the name, and the volume is named after the ConfigMap.
  const [place, maxLength] = isApiServerGroup(group)
    ? ["host names and revision label", 52]
    : ["volume names", 63 - `-${group.spec.type}-config`.length];
  return name.includes(".") || name.length > maxLength
    ? `the name of the ProxyGroup "${name}" is part of its Pods' ${place}, so it must have no dot and at most ${maxLength} characters`
    : undefined;
}

/** Why a group of this type cannot use the class, if it cannot. */
export function classViolation(group: ProxyGroup, { metadata, spec }: ProxyClass): string | undefined {
  const { tailscaleContainer: { image } = {}, tailscaleInitContainer } = spec.statefulSet?.pod ?? {};
  const [expected, other] = isApiServerGroup(group) ? ["k8s-proxy", "tailscale"] : ["tailscale", "k8s-proxy"];
  if (image && imageRepository(image)?.endsWith(other)) {
    return `the configured ProxyClass "${metadata.name}" specifies to use image "${image}" but expected a "${expected}" image for ProxyGroup of type "${group.spec.type}"`;
  }
  if (isApiServerGroup(group) && tailscaleInitContainer) {
    return `the configured ProxyClass "${metadata.name}" specifies Tailscale init container config, but ProxyGroups of type "${group.spec.type}" do not use init containers`;
  }
  return undefined;
}

/** Why the group cannot run, if it cannot. */
export function groupViolation(group: ProxyGroup): string | undefined {
  return replicaCountViolation(replicaCountOf(group)) ?? nameViolation(group);
}

export const authAccountViolation = `the ServiceAccount "${authProxyAccount}" used for the API server proxy in auth mode does not exist but should have been installed with the operator; set the Helm value apiServerProxyConfig.allowImpersonation to true, or spec.kubeAPIServer.mode to noauth`;
