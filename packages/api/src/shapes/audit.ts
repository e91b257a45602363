import { z } from "zod";
import { instant } from "./common.ts";

export const auditAction = z.enum(["create", "update", "rollback", "delete", "sign-in", "sign-out"]);

export const auditEntry = z.object({
  id: z.int(),
  at: instant,
  actor: z.string().describe("A username, or for an edit made elsewhere its field manager."),
  source: z.enum(["console", "cluster"]),
  action: auditAction,
  outcome: z.enum(["succeeded", "denied", "conflict"]),
  proxyClass: z.string().nullable(),
  revision: z.int().nullable(),
  changedFields: z.array(z.string()).describe("Paths only, never values."),
});

export type AuditEntry = z.infer<typeof auditEntry>;
