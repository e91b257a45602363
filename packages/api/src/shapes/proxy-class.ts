import { instant, objectReference, proxyRow, statusCounts } from "@taildeck/observer/views";
import type { Problem } from "@taildeck/reconcile/browser";
import { z } from "zod";

const problem = z.object({
  message: z.string(),
  reason: z.string().describe("Machine-readable."),
  proxyClass: z.string().optional().describe("The class that it is about, if its name could be read."),
  path: z.string().optional().describe("Such as spec.statefulSet.pod.tolerations[0].key."),
  line: z.int().optional().describe("Counted from 1, over the whole text."),
  column: z.int().optional(),
}) satisfies z.ZodType<Problem>;

export const proxyClassSummary = z.object({
  name: z.string(),
  resourceVersion: z.string(),
  createdAt: instant.nullable(),
  ready: z.boolean().nullable().describe("Null until an operator has judged the current spec."),
  message: z.string().nullable().describe("Why it is not ready."),
  isDefault: z.boolean(),
  userCount: z.int().describe("Of those that the caller may see."),
  hasHiddenUsers: z.boolean().describe("Whether it also has users that the caller may not see."),
  proxyCounts: statusCounts.describe("Its proxies that the caller may see, by health."),
  settings: z.array(z.string()).describe("What it sets, such as priorityClassName or metrics."),
  gitOps: z.string().nullable().describe("The tool that manages it, and would undo an edit."),
});

export const proxyClassDetail = proxyClassSummary.extend({
  yaml: z.string().describe("Without status or server-set fields."),
  users: z.array(objectReference),
  proxies: z.array(proxyRow.pick({ name: true, parent: true, health: true })).describe("Worst first."),
  secretValues: z.array(z.string()).describe("The variables and annotations whose values no revision holds."),
  can: z.object({ update: z.boolean(), delete: z.boolean() }),
});

const affectedProxy = z.object({
  name: z.string().describe("The StatefulSet's."),
  proxyClass: z.string(),
  parent: objectReference,
  restarts: z.boolean(),
  replicas: z.int(),
  diff: z.string().describe("A unified diff of `before` and `after`."),
  before: z.string().describe("The StatefulSet as YAML, without server-set fields."),
  after: z.string(),
  interrupts: z.array(objectReference).describe("The Services whose connections a restart drops."),
});

export const preview = z.object({
  valid: z.boolean(),
  errors: z.array(problem),
  warnings: z.array(problem),
  classes: z.array(
    z.object({
      name: z.string(),
      action: z.enum(["create", "update", "unchanged"]),
      resourceVersion: z.string().nullable().describe("Of the class that was compared against."),
      before: z.string(),
      after: z.string(),
      canSave: z.boolean(),
      planHash: z
        .string()
        .nullable()
        .describe("Send it with the save to hold the save to this preview. Null without `canSave`."),
    }),
  ),
  affected: z.array(affectedProxy),
  paused: z.array(objectReference).describe("Those whose proxies get the change only once a pause ends."),
  restarts: z.boolean().describe("Whether any Pod restarts, also of proxies that the caller may not see."),
  hasHiddenAffected: z.boolean().describe("Whether proxies that the caller may not see change too."),
  hasHiddenInterrupts: z
    .boolean()
    .describe("Whether Services that `affected` does not name are interrupted too."),
});

/** The resourceVersion that an edit is based on. */
export const expectedVersion = z
  .string()
  .min(1)
  .max(100)
  .optional()
  .describe(
    "Refuse if the class was edited after this version. Without one, here or in the YAML, the save is unconditional.",
  );

export const planHash = z
  .string()
  .min(1)
  .max(100)
  .optional()
  .describe(
    "From a preview. Refuse if the class, its users, the restarts or the warnings are no longer those.",
  );

export const saved = z.object({
  name: z.string(),
  resourceVersion: z.string(),
  action: z.enum(["create", "update", "unchanged"]),
  revision: z
    .int()
    .nullable()
    .describe("Null if nothing changed, or while the database is down; then it is recorded later."),
});

export const revisionSummary = z.object({
  number: z.int(),
  at: instant,
  author: z.string().describe("A username, or for an edit made elsewhere its field manager."),
  source: z.enum(["console", "cluster"]),
  action: z.enum(["create", "update", "rollback", "delete"]),
  restoredFrom: z.int().nullable(),
  changedFields: z.array(z.string()),
});

const missingValue = z.object({
  path: z.string().describe("Its key in a rollback's `values`."),
  name: z.string().describe("The variable's or annotation's."),
  current: z.string().nullable().describe("What the live class has in its place, if anything."),
  keptByDefault: z.boolean().describe("Whether a rollback that gives no value keeps `current`."),
});

export const deletedClass = z.object({ name: z.string(), at: instant, revision: z.int() });

export const revisionDetail = revisionSummary.extend({
  yaml: z.string().describe("Env values that look secret are left out."),
  previousYaml: z.string(),
  diff: z.string(),
  restorableYaml: z
    .string()
    .describe("`yaml`, with the secret values that a rollback takes from the live class."),
  missingValues: z.array(missingValue).describe("The hidden values that may differ from the live class's."),
});

export type ProxyClassSummary = z.infer<typeof proxyClassSummary>;
export type ProxyClassDetail = z.infer<typeof proxyClassDetail>;
export type AffectedProxy = z.infer<typeof affectedProxy>;
export type Preview = z.infer<typeof preview>;
export type Saved = z.infer<typeof saved>;
export type MissingValue = z.infer<typeof missingValue>;
export type RevisionDetail = z.infer<typeof revisionDetail>;
export type RevisionSummary = z.infer<typeof revisionSummary>;
