export { authSecret, recorderAccount, recorderRole } from "./children.ts";
export { diagnoseRecorder, diagnoseRecorderPods } from "./health.ts";
export { recorderKind, recorderReady } from "./kind.ts";
export { recorderAccountName, recorderLayout } from "./names.ts";
export { recorderPlanner } from "./plan.ts";
export * from "./status.ts";
export { storageWarnings } from "./validate.ts";
