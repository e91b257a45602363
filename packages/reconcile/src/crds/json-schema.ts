import { z } from "zod";

/** The part of JSON Schema that our zod schemas come out as. */
export interface FieldSchema {
  type?: "object" | "array" | "string" | "integer" | "boolean";
  description?: string;
  properties?: Record<string, FieldSchema>;
  required?: string[];
  additionalProperties?: FieldSchema;
  items?: FieldSchema;
  enum?: string[];
  /** The values that Kubernetes takes in a Pod. The CRD lets any through, as newer versions add more. */
  choices?: string[];
  "x-kubernetes-int-or-string"?: boolean;
}

/** A zod schema in the structural form that a CRD needs. Forms and editors can take field help from it. */
export function toFieldSchema(schema: z.ZodType): FieldSchema {
  return z.toJSONSchema(schema, {
    target: "openapi-3.0",
    io: "input",
    override: ({ jsonSchema }) => {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema["x-kubernetes-int-or-string"]) {
        // Kubernetes allows only bare types in this `anyOf`.
        jsonSchema.pattern ??= jsonSchema.anyOf?.find(({ pattern }) => pattern)?.pattern;
        jsonSchema.anyOf = [{ type: "integer" }, { type: "string" }];
      }
    },
  }) as FieldSchema;
}

/** Every path in the schema, with `[]` for the items of a list. */
export function* schemaPaths(schema: FieldSchema, prefix: string[] = []): Generator<string[]> {
  if (schema.items) yield* schemaPaths(schema.items, [...prefix, "[]"]);
  for (const [name, field] of Object.entries(schema.properties ?? {})) {
    yield [...prefix, name];
    yield* schemaPaths(field, [...prefix, name]);
  }
}
