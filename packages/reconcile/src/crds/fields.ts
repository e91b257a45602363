import { z } from "zod";
import type { Condition, KubeObject } from "../kubernetes/types.ts";

export const tailscaleApiVersion = "tailscale.com/v1alpha1";

export const quantity = z
  .union([
    z.int(),
    z
      .string()
      .regex(
        /^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$/,
        "must be a quantity, such as 100m, 2 or 128Mi",
      ),
  ])
  .meta({ "x-kubernetes-int-or-string": true });

export const stringMap = z.record(z.string(), z.string());

export const labelMap = z.record(
  z.string(),
  z
    .string()
    .max(63, "must be no longer than 63 characters")
    .regex(
      /^(([a-zA-Z0-9][-._a-zA-Z0-9]*)?[a-zA-Z0-9])?$/,
      "must be letters, digits, '-', '_' or '.', and start and end with a letter or digit",
    ),
);

/** A list that server-side apply merges by one field of its items. */
export function listKeyedBy<Item extends z.ZodObject>(key: keyof Item["shape"] & string, item: Item) {
  return z.array(item).meta({ "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": [key] });
}

export const conditions = listKeyedBy(
  "type",
  z.object({
    type: z
      .string()
      .max(316)
      .regex(
        /^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$/,
      )
      .describe("The question that this condition answers."),
    status: z.enum(["True", "False", "Unknown"]).describe("The answer."),
    reason: z
      .string()
      .min(1)
      .max(1024)
      .regex(/^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$/)
      .describe("Why, in one word for programs."),
    message: z.string().max(32768).describe("Why, for people."),
    lastTransitionTime: z
      .string()
      .meta({ format: "date-time", description: "When the status last changed." }),
    observedGeneration: z
      .int()
      .min(0)
      .meta({ format: "int64", description: "The generation of the spec that was judged." })
      .optional(),
  }),
);

/** The fields of every object. A CRD may not describe the inside of `metadata`. */
export const objectFields = {
  apiVersion: z.string().describe(`Always ${tailscaleApiVersion}.`).optional(),
  kind: z.string().describe("The kind of this object.").optional(),
  metadata: z.record(z.string(), z.unknown()).optional(),
};

/** The schema of a whole custom resource. Every field of its status is optional. */
export function objectSchema<Spec extends z.ZodType, Status extends z.ZodRawShape>(
  description: string,
  spec: Spec,
  statusFields: Status,
  overrides = {},
) {
  const status = z.object(statusFields).partial().describe("What the operator found.").optional();
  return z.object({ ...objectFields, ...overrides, spec, status }).describe(description);
}

/** The type of the objects that an `objectSchema` describes, with Kubernetes' own types for metadata and conditions. */
export interface ObjectOf<Schema extends z.ZodType<{ spec: object; status?: object }>> extends KubeObject {
  spec: z.infer<Schema>["spec"];
  status?: Omit<NonNullable<z.infer<Schema>["status"]>, "conditions"> & { conditions?: Condition[] };
}

export const replicaCount = (description: string, byDefault?: number) =>
  z.int32().min(0).meta({ format: "int32", default: byDefault, description });

/** Metadata for a field that cannot be edited once it is set. */
export function immutable(message: string) {
  return { "x-kubernetes-validations": [{ rule: "self == oldSelf", message }] };
}

/** A rule for the spec. The field's own rule runs only where both versions have the field. */
export function keepsTailnet(message: string) {
  return {
    rule: "(has(self.tailnet) ? self.tailnet : '') == (has(oldSelf.tailnet) ? oldSelf.tailnet : '')",
    message,
  };
}

export const tags = z
  .array(z.string().regex(/^tag:[a-zA-Z][a-zA-Z0-9-]*$/))
  .describe("The tags that new devices get, such as tag:k8s. The operator's proxy tags by default.");

export const envVar = z.object({
  name: z
    .string()
    .regex(
      /^[-._a-zA-Z][-._a-zA-Z0-9]*$/,
      "must be letters, digits, '-', '_' or '.', and not start with a digit",
    )
    .describe("The variable's name."),
  value: z
    .string()
    .describe("Its value, empty by default. $(NAME) expands to an earlier variable; write $$ for a plain $.")
    .optional(),
});

export const imagePullSecrets = z
  .array(
    z
      .object({ name: z.string().meta({ default: "", description: "The Secret's name." }).optional() })
      .meta({ "x-kubernetes-map-type": "atomic" }),
  )
  .describe("Secrets in the operator's namespace that hold registry credentials.");

export const hostnamePrefix = z.string().regex(/^[a-z0-9][a-z0-9-]{0,61}$/);

/** `spec.tailnet` of a kind that runs devices. The spec needs `keepsTailnet` too. */
export function fixedTailnet(message: string, whoJoins = "it joins") {
  const description = `The Tailnet that ${whoJoins}. The operator's own by default.`;
  return z.string().meta({ description, ...immutable(message) });
}
