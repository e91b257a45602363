export { isHttpUrl, type TailnetAccess, type TailnetProblem, tailnetAccess } from "./credentials.ts";
export { tailnetKind } from "./kind.ts";
export { inUseWarning, isRejected, type ProbeFailure, probedCondition } from "./status.ts";
