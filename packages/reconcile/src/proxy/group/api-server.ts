import type { GroupResource } from "../../common/tailscale-service.ts";
import type { ProxyGroup } from "../../crds/proxy-group.ts";

/** The chart makes this ServiceAccount, with the right to impersonate, which the operator neither has nor can grant. */
export const authProxyAccount = "kube-apiserver-auth-proxy";

/** This is the official operator's default. Pinning another would restart the groups that run it. */
export const defaultK8sProxyImage = "docker.io/tailscale/k8s-proxy:latest";

export const apiServerPorts = ["tcp:443"];

export const isApiServerGroup = ({ spec }: ProxyGroup): boolean => spec.type === "kube-apiserver";

export const modeOf = ({ spec }: ProxyGroup): "auth" | "noauth" => spec.kubeAPIServer?.mode ?? "auth";

export const impersonates = (group: ProxyGroup): boolean =>
  isApiServerGroup(group) && modeOf(group) === "auth";

export const apiServerHostname = ({ metadata, spec }: ProxyGroup): string =>
  spec.kubeAPIServer?.hostname || metadata.name;

/** The name of the group's Tailscale Service. */
export const apiServerName = (group: ProxyGroup): string => `svc:${apiServerHostname(group)}`;

export function asOwner({ metadata: { name, uid = "" } }: ProxyGroup): GroupResource {
  return { kind: "ProxyGroup", name, uid };
}
