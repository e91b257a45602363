import { isKubeError, type KubeClient } from "@taildeck/kube";
import { type Problem, parseFieldPath } from "@taildeck/reconcile/class";
import { type Draft, lastAppliedAnnotation } from "@taildeck/reconcile/class/yaml";
import { type ProxyClass, proxyClasses } from "@taildeck/reconcile/crds";
import { pick } from "es-toolkit";
import { type ClassEdits, hasSameContent } from "../history/class-edits.ts";
import type { Saved } from "../shapes/proxy-class.ts";

export function actionFor(draft: ProxyClass, live: ProxyClass | undefined): Saved["action"] {
  if (!live) return "create";
  return hasSameContent(draft, live) ? "unchanged" : "update";
}

export type EditHistory = Pick<ClassEdits, "isEditedSince" | "hasExisted">;

/**
 * Tells whether saving the draft would undo someone else's edit or deletion. The version in the draft's
 * metadata counts as well as `readAt`, the one that came with the request.
 */
export function changeUndoneBy(
  draft: ProxyClass,
  live: ProxyClass | undefined,
  history: EditHistory,
  readAt?: string,
): "edit" | "deletion" | undefined {
  const { name, resourceVersion } = draft.metadata;
  if (!live) {
    // In a file exported from another cluster, the version says nothing about this one.
    return readAt || (resourceVersion && history.hasExisted(name)) ? "deletion" : undefined;
  }
  const isStale = [readAt, resourceVersion].some(
    (version) => version && history.isEditedSince(live, version),
  );
  // A save that is sent twice finds its own edit, and undoes nothing.
  return isStale && !hasSameContent(draft, live) ? "edit" : undefined;
}

/** Creates the class, or replaces exactly the version `live`. Finalizers, owners and kubectl's last-applied annotation stay. */
export function writeClass(
  kube: KubeClient,
  { metadata: { name, labels, annotations }, spec }: ProxyClass,
  live: ProxyClass | undefined,
  { dryRun = false } = {},
): Promise<ProxyClass> {
  const options = { query: { fieldValidation: "Strict", dryRun: dryRun ? "All" : undefined } };
  if (!live) return kube.create(proxyClasses, { metadata: { name, labels, annotations }, spec }, options);
  const kept = pick(live.metadata.annotations ?? {}, [lastAppliedAnnotation]);
  const metadata = { ...live.metadata, labels, annotations: { ...annotations, ...kept } };
  return kube.replace(proxyClasses, { metadata, spec }, options);
}

/** A problem with the class as a whole is shown at its name. */
export const problemWithClass = ({ locate }: Draft, reason: string, message: string): Problem =>
  locate({ field: ["metadata", "name"], reason, message });

/** Turns a refusal by the API server or an admission policy into problems with the draft. Any other error is rethrown. */
export function refusalProblemsOf(error: unknown, draft: Draft): Problem[] {
  if (!isKubeError(error, 400, 403, 404, 413, 422)) throw error;
  const reason = "RefusedByKubernetes";
  const causes = error.causes.filter(({ field }) => field);
  if (causes.length > 0) {
    return causes.map(({ field = "", message }) =>
      draft.locate({ field: parseFieldPath(field), reason, message: `${field}: ${message}` }),
    );
  }
  const fix = error.status === 404 ? " Check that the ProxyClass CRD is installed." : "";
  return [problemWithClass(draft, reason, `Kubernetes refuses this: ${error.message}.${fix}`)];
}
