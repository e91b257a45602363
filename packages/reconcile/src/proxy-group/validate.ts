import { imageRepository } from "../proxy-class/image.ts";
import type { ProxyClass } from "../schemas/proxy-class.ts";
import type { ProxyGroup } from "../schemas/proxy-group.ts";
import { maxReplicas, replicaCountOf } from "./names.ts";

// The ConfigMap's name is also a volume name, which takes 63 characters.
const maxNameLength = (group: ProxyGroup): number => 63 - `-${group.spec.type}-config`.length;

export function isSupportedGroup(group: ProxyGroup): boolean {
  return group.spec.type !== "kube-apiserver";
}

/** Why the group cannot run, if it cannot. */
export function groupViolation(group: ProxyGroup, proxyClass: ProxyClass | undefined): string | undefined {
  const { name } = group.metadata;
  if (name === "kube-apiserver-auth-proxy") {
    return `the name of the ProxyGroup "${name}" conflicts with the static ServiceAccount used for the API server proxy in auth mode`;
  }
  if (name.includes(".") || name.length > maxNameLength(group)) {
    return `the name of the ProxyGroup "${name}" is part of its Pods' volume names, so it must have no dot and at most ${maxNameLength(group)} characters`;
  }
  if (replicaCountOf(group) > maxReplicas)
    return `spec.replicas is ${replicaCountOf(group)}, and the limit is ${maxReplicas}`;
  const image = proxyClass?.spec.statefulSet?.pod?.tailscaleContainer?.image;
  if (image && imageRepository(image)?.endsWith("k8s-proxy")) {
    return `the configured ProxyClass "${proxyClass.metadata.name}" specifies to use image "${image}" but expected a "tailscale" image for ProxyGroup of type "${group.spec.type}"`;
  }
  return undefined;
}
