import type { Container, Pod, PodSpec } from "../kubernetes/types.ts";

/** The names that the main container has in our templates. A mesh such as Linkerd may put a sidecar before it. */
const names = ["tailscale", "tailscaled", "recorder"];

/** The first of `names` wins, in case a sidecar has a later one. */
function find<T extends { name: string }>(containers: T[] = []): T | undefined {
  return names.map((wanted) => containers.find(({ name }) => name === wanted)).find(Boolean);
}

/** The container that runs Tailscale's program. */
export const proxyContainerOf = (pod: PodSpec | undefined): Container | undefined => find(pod?.containers);

/** The kubelet lists statuses by name, not in the order of the spec. */
export const proxyStatusOf = (pod: Pod | undefined) => find(pod?.status?.containerStatuses);
