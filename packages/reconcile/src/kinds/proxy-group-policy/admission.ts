// The ValidatingAdmissionPolicy and binding that enforce one of a namespace's two lists.

import { compact, isEqual } from "es-toolkit";
import { Annotation, Label } from "../../common/names.ts";
import { labelOf } from "../../kubernetes/objects.ts";
import type { AdmissionBinding, AdmissionPolicy, KubeObject } from "../../kubernetes/types.ts";
import { type Direction, denialMessage, type Settings } from "./rules.ts";

export const admissionName = (direction: Direction, namespace: string): string =>
  `ts-${direction}-${namespace}`;

/** The namespace that an object of this name would be for. */
export function guardedNamespaceOf({ metadata }: KubeObject): string | undefined {
  return metadata.name.match(/^ts-(?:ingress|egress)-([^.]+)$/)?.[1];
}

export const hasOwnLabel = (object: KubeObject | undefined): boolean =>
  labelOf(object, Label.managed) === "true";

// In CEL, reading an absent field is an error, which would refuse the request.
const annotationsOf = (object: string) => `${object}.metadata.?annotations.orValue({})`;
const annotation = (object: string, key: string) => `${object}.metadata.?annotations[?'${key}'].orValue('')`;
const specField = (object: string, field: string) => `dyn(${object}.spec).?${field}.orValue('')`;

/** The CEL counterpart of `directionOf` in rules.ts. */
function isExposed(object: string, { defaultLoadBalancer }: Settings): string {
  const [type, loadBalancerClass] = [specField(object, "type"), specField(object, "loadBalancerClass")];
  const asksForIngress = compact([
    `${annotation(object, Annotation.expose)} == 'true'`,
    `${loadBalancerClass} == 'tailscale'`,
    defaultLoadBalancer && `${type} == 'LoadBalancer' && ${loadBalancerClass} == ''`,
  ]);
  const hasNoTarget = [Annotation.tailnetIp, Annotation.tailnetFqdn].map(
    (key) => `${annotation(object, key)} == ''`,
  );
  return `(${asksForIngress.join(" || ")}) && (${type} != 'ExternalName' || ${hasNoTarget.join(" && ")})`;
}

/**
 * An update that asks nothing new of the group, so that an object which predates the policy can be served, lose
 * its finalizers and go. The operator itself rewrites the type, selector and external name of an egress Service.
 */
function isUnchanged(direction: Direction, settings: Settings): string {
  const keeps = (from: string, to: string) =>
    `${annotationsOf(from)}.all(key, !key.startsWith('tailscale.com/') || ${to}.metadata.?annotations[?key] == ${from}.metadata.?annotations[?key])`;
  const keepsSpec =
    direction === "ingress"
      ? "object.spec == oldObject.spec"
      : `object.spec.?ports == oldObject.spec.?ports && !(${isExposed("oldObject", settings)})`;
  return ["oldObject != null", keeps("object", "oldObject"), keeps("oldObject", "object"), keepsSpec].join(
    " && ",
  );
}

/** A write to `status` can change annotations too. */
const writesTo = (apiGroup: string, apiVersion: string, plural: string) => ({
  apiGroups: [apiGroup],
  apiVersions: [apiVersion],
  operations: ["CREATE", "UPDATE"],
  resources: [plural, `${plural}/status`],
  scope: "*",
});

/** What the API server fills in, spelled out so that a whole spec can be compared. */
const matchDefaults = { matchPolicy: "Equivalent", namespaceSelector: {}, objectSelector: {} };

const metadataOf = (direction: Direction, namespace: string) => ({
  name: admissionName(direction, namespace),
  labels: { [Label.managed]: "true" },
});

/** `allowed` holds valid names only, which JSON and CEL quote alike. */
export const expressionAllowing = (allowed: string[]): string =>
  `variables.group in ${JSON.stringify(["", ...allowed])} || !variables.applies || variables.isUnchanged`;

export function admissionPolicy(
  direction: Direction,
  namespace: string,
  allowed: string[],
  settings: Settings,
): AdmissionPolicy {
  const services = writesTo("", "v1", "services");
  const exposed = isExposed("object", settings);
  const [resourceRules, applies] =
    direction === "ingress"
      ? [
          [writesTo("networking.k8s.io", "*", "ingresses"), services],
          `request.kind.kind == 'Ingress' || ${exposed}`,
        ]
      : [[services], `!(${exposed})`];
  return {
    metadata: metadataOf(direction, namespace),
    spec: {
      failurePolicy: "Fail",
      matchConstraints: { ...matchDefaults, resourceRules },
      variables: [
        { name: "group", expression: annotation("object", Annotation.proxyGroup) },
        { name: "applies", expression: applies },
        { name: "isUnchanged", expression: isUnchanged(direction, settings) },
      ],
      validations: [
        {
          expression: expressionAllowing(allowed),
          message: denialMessage(allowed),
        },
      ],
    },
  };
}

export function admissionBinding(direction: Direction, namespace: string): AdmissionBinding {
  const namespaceSelector = { matchLabels: { "kubernetes.io/metadata.name": namespace } };
  return {
    metadata: metadataOf(direction, namespace),
    spec: {
      policyName: admissionName(direction, namespace),
      validationActions: ["Deny"],
      matchResources: { ...matchDefaults, namespaceSelector },
    },
  };
}

/** The whole spec is ours, since a field that someone adds, such as a match condition, could switch it off. */
export function updatedAdmission<T extends AdmissionPolicy | AdmissionBinding>(
  current: T,
  desired: T,
): T | undefined {
  const labels = { ...current.metadata.labels, ...desired.metadata.labels };
  const next = { ...current, metadata: { ...current.metadata, labels }, spec: desired.spec };
  return isEqual(next, current) ? undefined : next;
}
