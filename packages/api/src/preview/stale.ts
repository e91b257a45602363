import type { ProxyClass } from "@taildeck/reconcile/crds";
import { type ClassEdits, hasSameContent } from "../history/class-edits.ts";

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
