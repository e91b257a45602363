import { isEqual, isPlainObject, union } from "es-toolkit";

interface Content {
  metadata?: { labels?: object; annotations?: object };
  spec?: object;
}

export interface FieldChange {
  path: string[];
  removed: boolean;
}

const fieldsOf = (value: unknown) =>
  new Map<string, unknown>(isPlainObject(value) ? Object.entries(value) : []);

function changesAt(path: string[], before: unknown, after: unknown): FieldChange[] {
  if (isEqual(before, after)) return [];
  const [from, to] = [fieldsOf(before), fieldsOf(after)];
  const keys = union([...from.keys()], [...to.keys()]);
  if (keys.length === 0) return [{ path, removed: after === undefined }];
  return keys.flatMap((key) => changesAt([...path, key], from.get(key), to.get(key)));
}

/** The leaves of labels, annotations and spec that differ. A list counts as one leaf. */
export function fieldChanges(before: Content, after: Content): FieldChange[] {
  return [
    ...changesAt(["metadata", "labels"], before.metadata?.labels ?? {}, after.metadata?.labels ?? {}),
    ...changesAt(
      ["metadata", "annotations"],
      before.metadata?.annotations ?? {},
      after.metadata?.annotations ?? {},
    ),
    ...changesAt(["spec"], before.spec ?? {}, after.spec ?? {}),
  ];
}

/** Keys are users' text, and PostgreSQL cannot store a NUL. */
export function changedFields(before: Content, after: Content): string[] {
  return fieldChanges(before, after).map(({ path }) => path.join(".").replaceAll("\0", ""));
}
