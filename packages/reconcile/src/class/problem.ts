/** The keys and indexes that lead from the top of an object to one of its fields. */
export type FieldPath = (string | number)[];

/** Something to say about one field of a class. */
export interface Finding {
  field: FieldPath;
  reason: string;
  message: string;
}

/** A finding as the author of a YAML file sees it. Lines and columns count from 1, over the whole text. */
export interface Problem {
  reason: string;
  message: string;
  proxyClass?: string;
  path?: string;
  line?: number;
  column?: number;
}

export const podPath = ["spec", "statefulSet", "pod"] as const;

/** Such as `spec.statefulSet.pod.tolerations[0].key` or `metadata.labels[example.com/team]`. */
export function formatFieldPath(field: FieldPath): string {
  const step = (key: string | number) => (/^[a-zA-Z][\w-]*$/.test(String(key)) ? `.${key}` : `[${key}]`);
  return field.map(step).join("").replace(/^\./, "");
}

/** The reverse of `formatFieldPath`. It reads the API server's paths too. */
export function parseFieldPath(path: string): FieldPath {
  return [...path.matchAll(/\[(\d+)\]|\[([^\]]*)\]|[^.[]+/g)].map(([step, index, key]) =>
    index ? Number(index) : (key ?? step),
  );
}
