// The places in a class that hold free text, and so may hold a secret: env values and annotations.
import type { ProxyClass } from "../crds/proxy-class.ts";
import { type FieldPath, formatFieldPath, podPath } from "./problem.ts";

export interface FreeText {
  field: FieldPath;
  /** An entry keeps this ID from one revision to the next, even if the entries around it have moved. */
  id: string;
  kind: "variable" | "annotation";
  name: string;
  value: string;
  set(value: string): void;
  remove(): void;
}

function variablesIn(proxyClass: ProxyClass): FreeText[] {
  return (["tailscaleContainer", "tailscaleInitContainer"] as const).flatMap((container) => {
    const env = proxyClass.spec.statefulSet?.pod?.[container]?.env ?? [];
    const counts = new Map<string, number>();
    return env.map((entry, index) => {
      counts.set(entry.name, (counts.get(entry.name) ?? 0) + 1);
      return {
        field: [...podPath, container, "env", index, "value"],
        id: `${container}/${entry.name}/${counts.get(entry.name)}`,
        kind: "variable",
        name: entry.name,
        value: entry.value ?? "",
        set: (value: string) => Object.assign(entry, { value }),
        remove: () => env.splice(env.indexOf(entry), 1),
      };
    });
  });
}

function annotationsIn({ metadata, spec }: ProxyClass): FreeText[] {
  const holders = [
    { path: ["metadata"], annotations: metadata.annotations },
    { path: ["spec", "statefulSet"], annotations: spec.statefulSet?.annotations },
    { path: podPath, annotations: spec.statefulSet?.pod?.annotations },
  ];
  return holders.flatMap(({ path, annotations = {} }) =>
    Object.entries(annotations).map(([name, value]) => ({
      field: [...path, "annotations", name],
      id: [...path, name].join("/"),
      kind: "annotation",
      name,
      value,
      set: (next: string) => Object.assign(annotations, { [name]: next }),
      remove: () => delete annotations[name],
    })),
  );
}

export function freeTextIn(proxyClass: ProxyClass): FreeText[] {
  return [...variablesIn(proxyClass), ...annotationsIn(proxyClass)];
}

/** By the path of a field, its value. Null removes the variable or annotation. */
export type ValuesByPath = Record<string, string | null>;

export function withValues(proxyClass: ProxyClass, values: ValuesByPath): ProxyClass {
  const copy = structuredClone(proxyClass);
  for (const { field, set, remove } of freeTextIn(copy)) {
    const value = values[formatFieldPath(field)];
    if (value === null) remove();
    else if (value !== undefined) set(value);
  }
  return copy;
}
