// The CRD checks only the shape of what a class says about its Pods. These are the common ways to pass that
// check and still describe a Pod that Kubernetes refuses. The list is not complete.
import { isPlainObject, once } from "es-toolkit";
import { type FieldSchema, toFieldSchema } from "../crds/json-schema.ts";
import {
  type ContainerOverrides,
  type PodOverrides,
  type ProxyClass,
  proxyClassSpec,
} from "../crds/proxy-class.ts";
import { milliValue } from "../kubernetes/quantity.ts";
import { keyErrors, labelValueErrors, subdomainErrors } from "./metadata-rules.ts";
import { type FieldPath, type Finding, formatFieldPath, podPath } from "./problem.ts";

type Fault = [field: FieldPath, complaint: string];

const specFields = once(() => toFieldSchema(proxyClassSpec));

export function podFaults({ spec }: ProxyClass): Finding[] {
  const pod = spec.statefulSet?.pod ?? {};
  const faults = [
    ...unknownChoices(spec, specFields(), ["spec"]),
    ...placementFaults(pod),
    ...containerFaults(pod.tailscaleContainer ?? {}, [...podPath, "tailscaleContainer"]),
    ...containerFaults(pod.tailscaleInitContainer ?? {}, [...podPath, "tailscaleInitContainer"]),
  ];
  return faults.map(([field, complaint]) => ({
    field,
    reason: "PodRefused",
    message: `${formatFieldPath(field)} ${complaint}. Kubernetes refuses such a Pod, so no proxy can start with this class.`,
  }));
}

function* unknownChoices(
  value: unknown,
  schema: FieldSchema | undefined,
  field: FieldPath,
): Generator<Fault> {
  if (typeof value === "string" && value !== "" && schema?.choices?.includes(value) === false) {
    yield [field, `must be one of ${schema.choices.join(", ")}`];
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries())
      yield* unknownChoices(item, schema?.items, [...field, index]);
  } else if (isPlainObject(value)) {
    for (const [key, child] of Object.entries(schema?.properties ?? {})) {
      yield* unknownChoices(value[key], child, [...field, key]);
    }
  }
}

function* placementFaults(pod: PodOverrides): Generator<Fault> {
  for (const name of ["priorityClassName", "nodeName"] as const) {
    if (pod[name] && subdomainErrors(pod[name]).length > 0) {
      yield [[...podPath, name], "must be lower-case letters, digits, '-' or '.'"];
    }
  }
  for (const [key, value] of Object.entries(pod.nodeSelector ?? {})) {
    if (keyErrors(key).length > 0 || labelValueErrors(value).length > 0) {
      yield [[...podPath, "nodeSelector", key], "is not a valid label"];
    }
  }
  const { tolerations = [], topologySpreadConstraints = [] } = pod;
  for (const [index, { key, operator, value, effect, tolerationSeconds }] of tolerations.entries()) {
    const field = [...podPath, "tolerations", index];
    if (!key && operator !== "Exists") yield [field, "needs a key, or the operator Exists"];
    if (value && operator === "Exists") yield [field, "can have no value with the operator Exists"];
    if (tolerationSeconds !== undefined && effect !== "NoExecute") {
      yield [field, "can have tolerationSeconds only with the effect NoExecute"];
    }
  }
  for (const [index, { maxSkew }] of topologySpreadConstraints.entries()) {
    if (maxSkew < 1)
      yield [[...podPath, "topologySpreadConstraints", index, "maxSkew"], "must be at least 1"];
  }
  if (pod.dnsPolicy === "None" && !pod.dnsConfig?.nameservers?.length) {
    yield [[...podPath, "dnsPolicy"], "is None, which needs dnsConfig.nameservers"];
  }
}

const builtInResource = /^(cpu|memory|ephemeral-storage|hugepages-.+)$/;

function* containerFaults(container: ContainerOverrides, field: FieldPath): Generator<Fault> {
  const { privileged, allowPrivilegeEscalation } = container.securityContext ?? {};
  if (privileged && allowPrivilegeEscalation === false) {
    yield [
      [...field, "securityContext", "allowPrivilegeEscalation"],
      "cannot be false while privileged is true",
    ];
  }

  const { requests = {}, limits = {} } = container.resources ?? {};
  for (const [map, quantities] of Object.entries({ requests, limits })) {
    for (const [name, quantity] of Object.entries(quantities)) {
      const at = [...field, "resources", map, name];
      if (!builtInResource.test(name) && !name.includes("/")) {
        yield [at, "is no resource: use cpu, memory, ephemeral-storage or a name with a domain"];
      }
      if ((milliValue(quantity) ?? 0n) < 0n) yield [at, "must not be negative"];
    }
  }
  for (const [name, request] of Object.entries(requests)) {
    const limit = limits[name];
    if (limit !== undefined && (milliValue(request) ?? 0n) > (milliValue(limit) ?? 0n)) {
      yield [
        [...field, "resources", "limits", name],
        `is ${limit}, which is less than the request of ${request}`,
      ];
    }
  }
}
