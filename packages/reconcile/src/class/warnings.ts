import { Label } from "../common/names.ts";
import type { OperatorSettings } from "../common/settings.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import { imageRepository } from "../kubernetes/image-reference.ts";
import { milliValue } from "../kubernetes/quantity.ts";
import type { PriorityClass } from "../kubernetes/types.ts";
import { gitOpsManagerOf } from "./gitops.ts";
import { debugPort, isDebugEnabled, proxyTarget, reservedKeys } from "./overlay.ts";
import { podFaults } from "./pod-faults.ts";
import { portRangeError } from "./port-ranges.ts";
import { type Finding, formatFieldPath, podPath } from "./problem.ts";

/** What is known about the cluster. A warning that depends on something absent is left out. */
export interface WarningContext {
  /** The class that the draft would replace. */
  current?: ProxyClass;
  settings?: Pick<OperatorSettings, "priorityClassName">;
  priorityClasses?: PriorityClass[];
}

/** Everything that is valid, but does harm or does not do what it seems to. */
export function classWarnings(draft: ProxyClass, context: WarningContext): Finding[] {
  return [
    ...gitOpsWarnings(context),
    ...podFaults(draft),
    ...priorityWarnings(draft, context),
    ...debugWarnings(draft),
    ...customEnvWarnings(draft),
    ...protectedKeyWarnings(draft),
    ...containerWarnings(draft),
    ...initContainerWarnings(draft),
    ...spreadWarnings(draft),
    ...resourceWarnings(draft),
    ...nodePortWarnings(draft),
  ];
}

function* gitOpsWarnings({ current }: WarningContext): Generator<Finding> {
  const tool = current && gitOpsManagerOf(current);
  if (!tool) return;
  yield {
    field: ["metadata", "name"],
    reason: "ManagedByGitOps",
    message: `${tool} manages this class and will undo an edit made here. Export the YAML and change it at its source.`,
  };
}

function* priorityWarnings(
  { spec }: ProxyClass,
  { settings, priorityClasses }: WarningContext,
): Generator<Finding> {
  const pod = spec.statefulSet?.pod;
  const name = pod?.priorityClassName;
  if (pod && !name && settings?.priorityClassName) {
    yield {
      field: [...podPath],
      reason: "PriorityClassErased",
      message: `Pod settings without a priorityClassName erase the operator-wide priority class "${settings.priorityClassName}" from standalone proxies. To keep it, set priorityClassName: ${settings.priorityClassName}.`,
    };
  }
  if (name && priorityClasses?.every(({ metadata }) => metadata.name !== name)) {
    yield {
      field: [...podPath, "priorityClassName"],
      reason: "PriorityClassNotFound",
      message: `The PriorityClass "${name}" does not exist, so proxies that restart will not come back. Create it first, or name another.`,
    };
  }
}

function* debugWarnings({ spec }: ProxyClass): Generator<Finding> {
  if (!isDebugEnabled(spec) || spec.statefulSet?.pod?.tailscaleContainer?.debug) return;
  yield {
    field: ["spec", "metrics", "enable"],
    reason: "DebugPortOpen",
    message: `Metrics also open the debug endpoint, without authentication, on port ${debugPort} of each Pod. To keep it closed, set spec.statefulSet.pod.tailscaleContainer.debug.enable to false.`,
  };
}

const experimentalVariables = [
  "EXPERIMENTAL_TS_CONFIGFILE_PATH",
  "EXPERIMENTAL_ALLOW_PROXYING_CLUSTER_TRAFFIC_VIA_INGRESS",
];

export function customEnvWarnings({ spec }: ProxyClass): Finding[] {
  return (spec.statefulSet?.pod?.tailscaleContainer?.env ?? []).flatMap(({ name }, index) => {
    if (!name.startsWith("TS_") && !experimentalVariables.includes(name.toUpperCase())) return [];
    return {
      field: [...podPath, "tailscaleContainer", "env", index],
      reason: "CustomTSEnvVar",
      message: `ProxyClass overrides the default value for ${name} env var for tailscale container. Running with custom values for Tailscale env vars is not recommended and might break in the future.`,
    };
  });
}

function* protectedKeyWarnings({ spec }: ProxyClass): Generator<Finding> {
  const owners = [
    { path: ["spec", "statefulSet"], overrides: spec.statefulSet },
    { path: podPath, overrides: spec.statefulSet?.pod },
  ];
  for (const { path, overrides } of owners) {
    for (const map of ["labels", "annotations"] as const) {
      for (const key of [...proxyTarget.protectedKeys[map], ...reservedKeys]) {
        if (overrides?.[map]?.[key] === undefined) continue;
        const effect = reservedKeys.includes(key)
          ? "is ignored"
          : "is ignored wherever the operator sets its own";
        yield {
          field: [...path, map, key],
          reason: "ProtectedKey",
          message: `The key ${key} is the operator's, so this value ${effect}. Use another key.`,
        };
      }
    }
  }
}

function* containerWarnings({ spec }: ProxyClass): Generator<Finding> {
  const { image, securityContext } = spec.statefulSet?.pod?.tailscaleContainer ?? {};
  const field = [...podPath, "tailscaleContainer"];
  if (image && imageRepository(image)?.endsWith("k8s-proxy")) {
    yield {
      field: [...field, "image"],
      reason: "WrongImage",
      message:
        "The k8s-proxy image serves only kube-apiserver groups. An ingress or egress group with this class becomes invalid and stays as it is, and a standalone proxy stops working.",
    };
  }
  const administersNetwork = securityContext?.capabilities?.add?.some((name) =>
    /^((CAP_)?NET_ADMIN|ALL)$/.test(name),
  );
  if (securityContext && !securityContext.privileged && !administersNetwork) {
    yield {
      field: [...field, "securityContext"],
      reason: "CannotForward",
      message:
        "This replaces the whole security context, so the proxy is no longer privileged and cannot forward packets. Add privileged: true, or the NET_ADMIN capability and a TUN device.",
    };
  }
}

function* initContainerWarnings({ spec }: ProxyClass): Generator<Finding> {
  const securityContext = spec.statefulSet?.pod?.tailscaleInitContainer?.securityContext;
  if (!securityContext || securityContext.privileged) return;
  yield {
    field: [...podPath, "tailscaleInitContainer", "securityContext"],
    reason: "CannotForward",
    message:
      "This replaces the whole security context, so the init container is no longer privileged. It cannot turn on IP forwarding, and the proxy does not start. Add privileged: true.",
  };
}

function* spreadWarnings({ spec }: ProxyClass): Generator<Finding> {
  const constraints = spec.statefulSet?.pod?.topologySpreadConstraints ?? [];
  for (const [index, { labelSelector }] of constraints.entries()) {
    if (labelSelector) continue;
    yield {
      field: [...podPath, "topologySpreadConstraints", index],
      reason: "SpreadsNothing",
      message: `Without a labelSelector this constraint counts no Pods, so it spreads none. To spread each proxy's replicas, match the label ${Label.managed}: "true", and add matchLabelKeys: [${Label.parentName}].`,
    };
  }
}

const mebibyte = 1024n * 1024n * 1000n;

function* resourceWarnings({ spec }: ProxyClass): Generator<Finding> {
  for (const container of ["tailscaleContainer", "tailscaleInitContainer"] as const) {
    const resources = spec.statefulSet?.pod?.[container]?.resources;
    const path = [...podPath, container, "resources"];
    if (resources?.claims?.length) {
      const field = [...path, "claims"];
      yield {
        field,
        reason: "ClaimsIgnored",
        message: `${formatFieldPath(field)} has no effect. Remove it.`,
      };
    }
    for (const map of ["requests", "limits"] as const) {
      const memory = resources?.[map]?.memory ?? 0;
      const size = milliValue(memory);
      if (!size || size >= mebibyte) continue;
      yield {
        field: [...path, map, "memory"],
        reason: "TinyMemory",
        message: `${memory} is less than 1Mi of memory: a bare number counts bytes, and m thousandths of a byte. Did you mean Mi?`,
      };
    }
  }
}

/** Only the operator can find out the cluster's own range. */
function* nodePortWarnings(draft: ProxyClass): Generator<Finding> {
  const usual = { from: 30000, to: 32767 };
  if (!portRangeError(draft, [], usual)) return;
  yield {
    field: ["spec", "staticEndpoints", "nodePort", "ports"],
    reason: "UnusualNodePorts",
    message: `Node ports usually lie in ${usual.from}-${usual.to}. Unless this cluster's range holds these too, the operator will mark the class invalid.`,
  };
}
