import { sortBy, sumBy, uniq } from "es-toolkit";
import { sortedEntries } from "../common/sorting.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import { parseImage } from "../kubernetes/image-reference.ts";
import type { StringMap } from "../kubernetes/types.ts";
import { byteLength, keyErrors, labelValueErrors, maxAnnotationBytes } from "./metadata-rules.ts";
import type { CustomMetadata } from "./overlay.ts";
import { type ClusterPortRange, formatRange, portRangeError, portRangesOf } from "./port-ranges.ts";
import { type FieldPath, type Finding, parseFieldPath } from "./problem.ts";

export interface Violation {
  field: FieldPath;
  /** The message starts with the field's path. */
  message: string;
}

/** What validation needs from the cluster. A fact that is absent is unknown, and its check is skipped. */
export interface ClusterFacts {
  serviceMonitorCrd?: boolean;
  nodePortRange?: ClusterPortRange;
  readyClasses: ProxyClass[];
}

/** Order and wording are those of Tailscale's operator, down to the leading dot on some paths. */
export function validateProxyClass(proxyClass: ProxyClass, facts: ClusterFacts): Violation[] {
  const { statefulSet, metrics } = proxyClass.spec;
  const pod = statefulSet?.pod;
  const violations = [
    ...metadataViolations(statefulSet),
    ...(["tailscaleContainer", "tailscaleInitContainer"] as const).flatMap((container) =>
      imageViolations(`spec.statefulSet.pod.${container}.image`, pod?.[container]?.image),
    ),
  ];

  const initDebug = pod?.tailscaleInitContainer?.debug;
  if (initDebug) {
    const detail = "debug settings cannot be configured on the init container";
    const shown = { enable: initDebug.enable ?? false };
    violations.push(invalid("spec.statefulSet.pod.tailscaleInitContainer.debug", shown, detail));
  }

  if (metrics?.serviceMonitor?.enable && facts.serviceMonitorCrd === false) {
    const detail =
      'ProxyClass defines that a ServiceMonitor custom resource should be created, but "servicemonitors.monitoring.coreos.com" CRD was not found';
    violations.push(invalid("spec.metrics.serviceMonitor", "enable", detail));
  }
  const monitorLabels = labelViolations(
    ".spec.metrics.serviceMonitor.labels",
    metrics?.serviceMonitor?.labels,
  );

  const portError = portRangeError(proxyClass, facts.readyClasses, facts.nodePortRange);
  const listed = portRangesOf(proxyClass);
  const shown = portError?.startsWith("overlapping") ? sortBy(listed, ["port"]) : listed;
  const ranges = shown.map(formatRange).join(", ");
  const ports = portError ? [invalid("spec.staticEndpoints.nodePort.ports", ranges, portError)] : [];
  return [...violations, ...monitorLabels, ...ports];
}

/** One message as it is and several as `[a, b]`, the way Kubernetes joins errors. */
export function describeViolations(violations: Violation[]): string {
  const messages = uniq(violations.map(({ message }) => message));
  return messages.length > 1 ? `[${messages.join(", ")}]` : messages.join("");
}

export function asFinding(violation: Violation): Finding {
  return { ...violation, reason: "ProxyClassInvalid" };
}

function invalid(path: string, value: unknown, detail: string, key?: string): Violation {
  return {
    field: key === undefined ? parseFieldPath(path) : [...parseFieldPath(path), key],
    message: `${path}: Invalid value: ${JSON.stringify(value)}: ${detail}`,
  };
}

export function labelViolations(path: string, labels: StringMap = {}): Violation[] {
  return sortedEntries(labels).flatMap(([key, value]) => [
    ...keyErrors(key).map((detail) => invalid(path, key, detail, key)),
    ...labelValueErrors(value).map((detail) => invalid(path, value, detail, key)),
  ]);
}

export function annotationViolations(path: string, annotations: StringMap = {}): Violation[] {
  const entries = sortedEntries(annotations);
  const violations = entries.flatMap(([key]) =>
    keyErrors(key.toLowerCase()).map((detail) => invalid(path, key, detail, key)),
  );
  if (sumBy(entries.flat(), byteLength) > maxAnnotationBytes) {
    const message = `${path}: Too long: may not be more than ${maxAnnotationBytes} bytes`;
    violations.push({ field: parseFieldPath(path), message });
  }
  return violations;
}

/** Checks the labels and annotations in a class's or a Recorder's `spec.statefulSet`. */
export function metadataViolations({ labels, annotations, pod }: CustomMetadata = {}): Violation[] {
  return [
    ...labelViolations(".spec.statefulSet.labels", labels),
    ...annotationViolations(".spec.statefulSet.annotations", annotations),
    ...labelViolations(".spec.statefulSet.pod.labels", pod?.labels),
    ...annotationViolations(".spec.statefulSet.pod.annotations", pod?.annotations),
  ];
}

export function imageViolations(path: string, reference: string | undefined): Violation[] {
  if (!reference) return [];
  const image = parseImage(reference);
  return "error" in image ? [invalid(path, reference, image.error)] : [];
}
