export { type ObservedCluster, type Preview, previewClasses } from "./preview.ts";
export type { TrialPod } from "./trial-pods.ts";
export { usersOfClass } from "./users.ts";
