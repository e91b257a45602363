import type { z } from "zod";

const typeNames: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

function describeBound(origin: string, bound: string): string {
  if (origin === "string") return `must have ${bound} characters`;
  return origin === "array" ? `must have ${bound} items` : `must be ${bound}`;
}

/** Says what a field must be, in place of Zod's own wording. A message that a schema gives comes first. */
export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined
        ? "is required"
        : `must be ${typeNames[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "too_big":
      return describeBound(
        issue.origin,
        `${issue.inclusive === false ? "less than" : "at most"} ${issue.maximum}`,
      );
    case "too_small":
      if (issue.origin === "string" && issue.minimum === 1) return "must not be empty";
      return describeBound(
        issue.origin,
        `${issue.inclusive === false ? "more than" : "at least"} ${issue.minimum}`,
      );
    case "invalid_format":
      return issue.pattern && issue.format === "regex"
        ? `must match ${issue.pattern}`
        : `must be a valid ${issue.format}`;
    case "unrecognized_keys":
      return `has no field ${issue.keys
        .slice(0, 10)
        .map((key) => JSON.stringify(key.slice(0, 63)))
        .join(", ")}`;
    default:
      return undefined;
  }
}
