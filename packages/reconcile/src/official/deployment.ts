import { defaultLoginUrl } from "../common/names.ts";
import type { OperatorSettings } from "../common/settings.ts";
import { parseImage } from "../kubernetes/image-reference.ts";
import type { Container, Deployment, PodSpec } from "../kubernetes/types.ts";

/** The container that runs Tailscale's own operator. It alone is a tailnet node, with a Secret for its state. */
export function officialContainerOf(pod: PodSpec | undefined): Container | undefined {
  return pod?.containers.find(({ args, env, image = "" }) => {
    const isOurs = args?.includes("operator");
    const hasState = env?.some(({ name }) => name === "OPERATOR_SECRET");
    return !isOurs && (hasState || /\/k8s-operator([:@]|$)/.test(image));
  });
}

/** A Deployment of Tailscale's operator that is not scaled to 0. */
export function runningOfficialOf(deployments: Deployment[]): Deployment | undefined {
  return deployments.find(({ spec }) => spec.replicas !== 0 && officialContainerOf(spec.template.spec));
}

/** What Tailscale's operator makes of its variables, with its program's defaults rather than its chart's. */
export function officialSettings(
  container: Container,
  namespace: string,
  setting: (name: string) => string | undefined,
): OperatorSettings {
  const image = parseImage(container.image ?? "");
  return {
    version: ("tag" in image && image.tag) || "unknown",
    namespace,
    clusterDomain: "cluster.local",
    loginUrl: setting("OPERATOR_LOGIN_SERVER")?.replace(/\/$/, "") ?? defaultLoginUrl,
    ingressClassName: setting("OPERATOR_INGRESS_CLASS_NAME") ?? "tailscale",
    defaultLoadBalancer: setting("OPERATOR_DEFAULT_LOAD_BALANCER") === "true",
    proxyImage: setting("PROXY_IMAGE") ?? "tailscale/tailscale:latest",
    k8sProxyImage: setting("K8S_PROXY_IMAGE"),
    proxyTags: (setting("PROXY_TAGS") ?? "tag:k8s").split(","),
    firewallMode: setting("PROXY_FIREWALL_MODE"),
    priorityClassName: setting("PROXY_PRIORITY_CLASS_NAME"),
    defaultProxyClass: setting("PROXY_DEFAULT_CLASS"),
  };
}
