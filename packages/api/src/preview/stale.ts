import type { ProxyClass } from "@taildeck/reconcile/crds/proxy-class";
import { type ClassEdits, hasSameContent } from "../history/class-edits.ts";

export type EditHistory = Pick<ClassEdits, "isEditedSince" | "hasExisted">;

/**
 * What someone else has done to the class that saving the draft would undo. The version in the draft's
 * metadata counts as well as `readAt`, the one that came with the request.
 */
export function overwrittenBy(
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
