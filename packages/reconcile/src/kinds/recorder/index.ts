export {
  authSecret,
  recorderAccount,
  recorderAccountName,
  recorderLayout,
  recorderRole,
} from "./children.ts";
export { diagnoseRecorder, diagnoseRecorderPods } from "./health.ts";
export { recorderKind, recorderReady } from "./kind.ts";
export { recorderPlanner } from "./plan.ts";
export * from "./status.ts";
export { storageWarnings } from "./validate.ts";
