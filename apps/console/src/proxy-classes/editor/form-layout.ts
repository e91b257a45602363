import { type FieldPath, formatFieldPath, Label, podPath } from "@taildeck/reconcile/browser";
import { range } from "es-toolkit";
import type { Document } from "yaml";
import { lengthAt, pairsAt, scalarAt, textOf } from "../draft/document.ts";

/** The schema gives each field its control and its help. */
export interface FormField {
  label: string;
  path: FieldPath;
  placeholder?: string;
  /** For a list of objects, this maps each field that a row shows to its heading. */
  columns?: Record<string, string>;
  /** These CSS grid tracks replace equal columns where those would cut a choice short. */
  widths?: string;
  /** Returns the contents of a new row, which is empty by default. */
  newRow?: (document: Document) => object;
}

const pod = (...path: string[]) => [...podPath, ...path];
const container = (...path: string[]) => pod("tailscaleContainer", ...path);

const spreadPath = pod("topologySpreadConstraints");
const topologyKeys = ["kubernetes.io/hostname", "topology.kubernetes.io/zone"];

/** A new constraint gets a selector for the proxy's replicas, as the form has no column to enter one. */
function newSpreadConstraint(document: Document): object {
  const used = range(lengthAt(document, spreadPath)).map((index) =>
    scalarAt(document, [...spreadPath, index, "topologyKey"]),
  );
  return {
    topologyKey: topologyKeys.find((key) => !used.includes(key)),
    maxSkew: 1,
    whenUnsatisfiable: "ScheduleAnyway",
    labelSelector: { matchLabels: { [Label.managed]: "true" } },
    matchLabelKeys: [Label.parentName],
  };
}

export const nameField: FormField = { label: "Name", path: ["metadata", "name"] };

export const formSections: Record<string, FormField[]> = {
  Scheduling: [
    { label: "Priority class", path: pod("priorityClassName"), placeholder: "Not set" },
    { label: "Node selector", path: pod("nodeSelector") },
    {
      label: "Tolerations",
      path: pod("tolerations"),
      columns: { key: "Key", operator: "Operator", value: "Value", effect: "Effect" },
      widths: "minmax(0, 2fr) 6rem minmax(0, 1fr) 10.5rem",
    },
    {
      label: "Spread",
      path: spreadPath,
      columns: { topologyKey: "Topology key", maxSkew: "Max skew", whenUnsatisfiable: "If unsatisfiable" },
      newRow: newSpreadConstraint,
    },
  ],
  "Proxy container": [
    { label: "Image", path: container("image"), placeholder: "The operator's" },
    { label: "Image pull policy", path: container("imagePullPolicy") },
    { label: "Image pull Secrets", path: pod("imagePullSecrets"), columns: { name: "Name" } },
    { label: "Requests", path: container("resources", "requests") },
    { label: "Limits", path: container("resources", "limits") },
    { label: "Environment", path: container("env"), columns: { name: "Name", value: "Value" } },
  ],
  Security: [
    { label: "Privileged", path: container("securityContext", "privileged") },
    { label: "Privilege escalation", path: container("securityContext", "allowPrivilegeEscalation") },
    { label: "Added capabilities", path: container("securityContext", "capabilities", "add") },
  ],
  Observability: [
    { label: "Metrics", path: ["spec", "metrics", "enable"] },
    { label: "ServiceMonitor", path: ["spec", "metrics", "serviceMonitor", "enable"] },
    { label: "Debug endpoint", path: container("debug", "enable") },
  ],
  Tailscale: [
    { label: "Accept routes", path: ["spec", "tailscale", "acceptRoutes"] },
    { label: "Staging certificates", path: ["spec", "useLetsEncryptStagingEnvironment"] },
  ],
  "Labels and annotations": [
    { label: "Pod labels", path: pod("labels") },
    { label: "Pod annotations", path: pod("annotations") },
    { label: "StatefulSet labels", path: ["spec", "statefulSet", "labels"] },
    { label: "StatefulSet annotations", path: ["spec", "statefulSet", "annotations"] },
  ],
};

export function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);
}

const formPaths = [nameField, ...Object.values(formSections).flat()].map(({ path }) => formatFieldPath(path));

/** Lists the fields that the draft sets and the form has no control for. */
export function fieldsBeyondForm(document: Document, parent: FieldPath = ["spec"]): string[] {
  return pairsAt(document, parent).flatMap(({ key }) => {
    const field = [...parent, textOf(key)];
    const path = formatFieldPath(field);
    if (formPaths.includes(path)) return [];
    return formPaths.some((formPath) => isWithin(formPath, path))
      ? fieldsBeyondForm(document, field)
      : [path];
  });
}
