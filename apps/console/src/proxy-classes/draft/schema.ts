import {
  type FieldPath,
  type FieldSchema,
  labelMap,
  proxyClassSchema,
  stringMap,
  toFieldSchema,
} from "@taildeck/reconcile/browser";
import { z } from "zod";

const metadata = z.object({
  name: z.string().describe("What Services and ProxyGroups call this class. It cannot change later."),
  labels: labelMap.describe("Labels of the class itself. They reach no proxy.").optional(),
  annotations: stringMap.describe("Annotations of the class itself. They reach no proxy.").optional(),
});

const root = toFieldSchema(
  proxyClassSchema
    .omit({ status: true })
    .extend({ metadata })
    .describe(proxyClassSchema.description ?? ""),
);

/** Returns a field's schema. The path may include the indexes of lists or leave them out. */
export function schemaAt(path: FieldPath): FieldSchema | undefined {
  return path.reduce<FieldSchema | undefined>((schema, key) => {
    if (typeof key === "number") return schema?.items;
    const fields = fieldsOf(schema);
    return Object.hasOwn(fields, key) ? fields[key] : schema?.additionalProperties;
  }, root);
}

export function fieldsOf(schema: FieldSchema | undefined): Record<string, FieldSchema> {
  return (schema?.items ?? schema)?.properties ?? {};
}

export function choicesOf(schema: FieldSchema | undefined): string[] | undefined {
  return schema?.type === "boolean" ? ["true", "false"] : (schema?.enum ?? schema?.choices);
}
