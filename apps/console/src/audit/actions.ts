import type { AuditEntry } from "@taildeck/api/shapes";

export const actionLabels: Record<AuditEntry["action"], string> = {
  create: "Create",
  update: "Edit",
  rollback: "Roll back",
  delete: "Delete",
  "sign-in": "Sign in",
  "sign-out": "Sign out",
  "end-session": "End a session",
  "session-revoked": "Session revoked",
};
