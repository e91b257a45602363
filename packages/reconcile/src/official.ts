import type { Container, Deployment, PodSpec } from "./kubernetes/types.ts";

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
