import type { AuditEntry } from "@taildeck/api/shapes/audit";

export const actionLabels: Record<AuditEntry["action"], string> = {
  create: "Create",
  update: "Edit",
  rollback: "Roll back",
  delete: "Delete",
  "sign-in": "Sign in",
  "sign-out": "Sign out",
};

export const actions = Object.keys(actionLabels) as AuditEntry["action"][];
