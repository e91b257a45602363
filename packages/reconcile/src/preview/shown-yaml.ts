import { memoize, sortBy } from "es-toolkit";
import { toYaml } from "../class/yaml/write.ts";

const hasParts = (value: unknown): value is object =>
  typeof value === "object" && value !== null && Object.values(value).some((part) => part !== undefined);

const indent = (text: string, first = "  "): string => first + text.replace(/\n(?=[^\n])/g, "\n  ");

/**
 * Returns a function that writes what `toYaml` does, for objects whose nested fields have short names.
 * A preview writes two StatefulSets for each proxy. Most of their parts are equal, so each part is written only once.
 */
export function cachingYamlWriter(): (value: object) => string {
  const fromJson = memoize((json: string) => toYaml(JSON.parse(json)));
  const whole = (value: unknown) => fromJson(JSON.stringify(value));

  return function write(value: object): string {
    if (!Object.values(value).some(hasParts)) return whole(value);
    if (Array.isArray(value))
      return value.map((item) => (hasParts(item) ? indent(write(item), "- ") : whole([item]))).join("");
    return sortBy(Object.entries(value), [([key]) => key])
      .filter(([, part]) => part !== undefined)
      .map(([key, part]) =>
        hasParts(part) ? `${whole(key).trimEnd()}:\n${indent(write(part))}` : whole({ [key]: part }),
      )
      .join("");
  };
}
