import { omitBy } from "es-toolkit";
import type { KubeObject, StringMap } from "../kubernetes/types.ts";

/**
 * A tool's `marks` match the labels and annotations by which it knows its objects, as `key=value`.
 * Flux and Argo CD come before Helm, because they install charts too.
 */
const tools = [
  {
    name: "Argo CD",
    marks: /^argocd\.argoproj\.io\/(tracking-id|instance|installation-id)=/,
    fieldManagers: ["argocd-controller", "argocd-application-controller"],
  },
  {
    name: "Flux",
    marks: /^(kustomize|helm)\.toolkit\.fluxcd\.io\/(name|namespace)=/,
    fieldManagers: ["kustomize-controller", "helm-controller"],
  },
  {
    name: "Helm",
    marks: /^(meta\.helm\.sh\/release-name(space)?=|app\.kubernetes\.io\/managed-by=Helm$)/,
    fieldManagers: ["helm"],
  },
];

/** The tool that manages the object, and would undo an edit made anywhere else. */
export function gitOpsManagerOf({ metadata }: KubeObject): string | undefined {
  const entries = [...Object.entries(metadata.labels ?? {}), ...Object.entries(metadata.annotations ?? {})];
  const managers = metadata.managedFields?.map(({ manager }) => manager) ?? [];
  return tools.find(
    ({ marks, fieldManagers }) =>
      entries.some(([key, value]) => marks.test(`${key}=${value}`)) ||
      fieldManagers.some((manager) => managers.includes(manager)),
  )?.name;
}

/** Use this on a copy of an object, since a tool may delete an object that has its marks but is not in its source. */
export function withoutGitOpsMarks<T extends KubeObject>(object: T): T {
  const unmarked = (map: StringMap | undefined) =>
    map && omitBy(map, (value, key) => tools.some(({ marks }) => marks.test(`${key}=${value}`)));
  const { metadata } = object;
  return {
    ...object,
    metadata: { ...metadata, labels: unmarked(metadata.labels), annotations: unmarked(metadata.annotations) },
  };
}
