import { cloneDeep, isUndefined, mapValues, omit, omitBy, pick } from "es-toolkit";
import { Label, Stamp } from "../common/names.ts";
import type { ContainerOverrides, PodOverrides, ProxyClass, ProxyClassSpec } from "../crds/proxy-class.ts";
import type { Container, PodSpec, StatefulSet, StringMap } from "../kubernetes/types.ts";

/** Which of a class's optional features a kind of proxy has. */
export interface ProxyTraits {
  /** It can serve the metrics and debug endpoints. */
  metrics: boolean;
  /** It gets TLS certificates. */
  certificates: boolean;
  /** The default is `proxyTarget`. */
  target?: Target;
}

/** What `spec.statefulSet` needs to know about the StatefulSet that it is laid on. */
interface Target {
  container: string;
  initContainer?: string;
  /** Keys that keep the value that the base gives them. A class may set those that the base lacks. */
  protectedKeys: Record<"labels" | "annotations", readonly string[]>;
}

export const proxyTarget = {
  container: "tailscale",
  initContainer: "sysctler",
  protectedKeys: {
    labels: [Label.managed, Label.parentName, Label.parentNamespace, Label.parentType, Label.app],
    // Tailscale's operator leaves out the cluster DNS name. Protecting it would restart Pods on takeover.
    annotations: [Stamp.clusterIp, Stamp.tailnetIp, Stamp.tailnetFqdn],
  },
} satisfies Target;

/** The operator's own records, which a class can set nowhere. */
export const reservedKeys: readonly string[] = [Stamp.operatorVersion, Stamp.classKeys, Stamp.restartedAt];

export const debugPort = 9001;
export const metricsPort = 9002;
const stagingAcmeDirectory = "https://acme-staging-v02.api.letsencrypt.org/directory";

/** The StatefulSet with the class laid on top. The result shares no object with the arguments. */
export function applyProxyClass(
  base: StatefulSet,
  proxyClass: ProxyClass | undefined,
  traits: ProxyTraits,
): StatefulSet {
  const statefulSet = cloneDeep(base);
  const spec = cloneDeep(proxyClass?.spec ?? {});
  const { target = proxyTarget } = traits;
  const { template } = statefulSet.spec;
  const main = template.spec?.containers.find(({ name }) => name === target.container);
  if (main) addFeatures(main, spec, traits);
  overlayMetadata(statefulSet.metadata, spec.statefulSet ?? {}, target);
  const pod = spec.statefulSet?.pod;
  if (pod && template.spec) {
    template.metadata ??= {};
    overlayMetadata(template.metadata, pod, target);
    template.spec = overlayPod(template.spec, pod, target);
  }
  return statefulSet;
}

/** Without a `debug` object, the debug endpoint follows metrics. */
export function isDebugEnabled({ statefulSet, metrics }: ProxyClassSpec): boolean {
  return (statefulSet?.pod?.tailscaleContainer?.debug ?? metrics)?.enable ?? false;
}

/** The order is that of Tailscale's operator: any other would restart Pods on takeover. */
function addFeatures(container: Container, spec: ProxyClassSpec, traits: ProxyTraits): void {
  const addEnv = (name: string, value: string) => {
    container.env = [...(container.env ?? []), { name, value }];
  };
  const addPort = (name: string, containerPort: number) => {
    container.ports = [...(container.ports ?? []), { name, containerPort, protocol: "TCP" }];
  };
  if (traits.metrics && isDebugEnabled(spec)) {
    addEnv("TS_DEBUG_ADDR_PORT", `$(POD_IP):${debugPort}`);
    addEnv("TS_TAILSCALED_EXTRA_ARGS", "--debug=$(TS_DEBUG_ADDR_PORT)");
    addPort("debug", debugPort);
  }
  if (traits.metrics && spec.metrics?.enable) {
    addEnv("TS_LOCAL_ADDR_PORT", `$(POD_IP):${metricsPort}`);
    addEnv("TS_ENABLE_METRICS", "true");
    addPort("metrics", metricsPort);
  }
  if (traits.certificates && spec.useLetsEncryptStagingEnvironment) {
    addEnv("TS_DEBUG_ACME_DIRECTORY_URL", stagingAcmeDirectory);
  }
}

type Maps = Partial<Record<"labels" | "annotations", StringMap>>;

/** The labels and annotations that a user asks for on a StatefulSet and its Pods. */
export type CustomMetadata = Maps & { pod?: Maps };

function overlayMetadata(metadata: Maps, overrides: Maps, { protectedKeys }: Target): void {
  for (const map of ["labels", "annotations"] as const) {
    const wanted = omit(overrides[map] ?? {}, reservedKeys);
    if (Object.keys(wanted).length === 0) continue;
    metadata[map] = { ...wanted, ...pick(metadata[map] ?? {}, [...protectedKeys[map], ...reservedKeys]) };
  }
}

/** Left out of a class's `pod`, these are left out of the Pod too, whatever the base says. */
const alwaysAssigned = [
  "securityContext",
  "imagePullSecrets",
  "nodeName",
  "nodeSelector",
  "affinity",
  "tolerations",
  "topologySpreadConstraints",
  "priorityClassName",
] as const;

function overlayPod(base: PodSpec, overrides: PodOverrides, target: Target): PodSpec {
  const pod: PodSpec = {
    ...omit(base, alwaysAssigned),
    ...omitBy(pick(overrides, [...alwaysAssigned, "dnsPolicy", "dnsConfig"]), isUndefined),
  };
  const main = pod.containers.find(({ name }) => name === target.container);
  const init = pod.initContainers?.find(({ name }) => name === target.initContainer);
  if (main) overlayContainer(main, overrides.tailscaleContainer ?? {});
  if (init) overlayContainer(init, overrides.tailscaleInitContainer ?? {});
  return pod;
}

function overlayContainer(container: Container, overrides: ContainerOverrides): void {
  if (overrides.image) container.image = overrides.image;
  if (overrides.imagePullPolicy) container.imagePullPolicy = overrides.imagePullPolicy;
  if (overrides.securityContext) container.securityContext = overrides.securityContext;
  if (overrides.env?.length) container.env = [...(container.env ?? []), ...overrides.env];
  for (const map of ["requests", "limits"] as const) {
    const quantities = overrides.resources?.[map] ?? {};
    if (Object.keys(quantities).length === 0) continue;
    container.resources = { ...container.resources, [map]: mapValues(quantities, String) };
  }
}
