export * from "./rollout.ts";
export { stuckPods, withPullableImages } from "./stuck-pods.ts";
