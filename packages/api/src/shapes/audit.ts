import { instant } from "@taildeck/observer/views";
import { z } from "zod";

/** Kubernetes records who sets a field, but not who removes one or deletes the object. */
export const unknownAuthor = "unknown";

export const sessionAction = z.enum(["sign-in", "sign-out", "end-session", "session-revoked"]);

export const auditAction = z.enum(["create", "update", "rollback", "delete", ...sessionAction.options]);

export const auditOutcome = z.enum(["succeeded", "denied", "conflict"]);

export const auditEntry = z.object({
  id: z.int(),
  at: instant,
  actor: z.string().describe("A username, or for an edit made elsewhere its field manager."),
  actorKind: z
    .enum(["user", "tool", "unknown"])
    .describe(
      "For an edit made elsewhere, Kubernetes names at most the tool. Only its own audit log has the person.",
    ),
  source: z.enum(["console", "cluster"]),
  action: auditAction,
  outcome: auditOutcome,
  proxyClass: z.string().nullable(),
  revision: z.int().nullable(),
  changedFields: z.array(z.string()).describe("Paths only, never values."),
});

export const hiddenEntries = z
  .array(z.enum(["signIns", "proxyClasses"]))
  .describe("The kinds of entry that the filters ask for, and of which your role shows only your own.");

export const auditedClass = z.object({ name: z.string(), deleted: z.boolean() });

export type HiddenEntries = z.infer<typeof hiddenEntries>;

export type AuditEntry = z.infer<typeof auditEntry>;
