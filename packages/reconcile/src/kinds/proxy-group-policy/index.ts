export * as admission from "./admission.ts";
export { admissionName, guardedNamespaceOf } from "./admission.ts";
export { diagnosePolicy, type Generated } from "./health.ts";
export { proxyGroupPolicyKind } from "./kind.ts";
export { allowedGroups, type Direction, directions } from "./rules.ts";
export { policyFailed, policyReady, policyReport } from "./status.ts";
