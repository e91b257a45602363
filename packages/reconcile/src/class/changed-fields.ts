import { changedLeaves } from "../common/changed-leaves.ts";

interface Content {
  metadata?: { labels?: object; annotations?: object };
  spec?: object;
}

const contentOf = ({ metadata: { labels = {}, annotations = {} } = {}, spec = {} }: Content) => ({
  metadata: { labels, annotations },
  spec,
});

/** The leaves of labels, annotations and spec that differ. A list counts as one leaf. */
export function fieldChanges(before: Content, after: Content): { path: string[]; removed: boolean }[] {
  const leaves = changedLeaves(contentOf(before), contentOf(after), { wholeLists: true });
  return leaves.map((leaf) => ({ path: leaf.path, removed: leaf.after === undefined }));
}

/** Keys are users' text, and PostgreSQL cannot store a NUL. */
export function changedFields(before: Content, after: Content): string[] {
  return fieldChanges(before, after).map(({ path }) => path.join(".").replaceAll("\0", ""));
}
