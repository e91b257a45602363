export { clusterIpsOf } from "./addresses.ts";
export { conditionOf, type HasConditions, isTrue } from "./conditions.ts";
export { parseImage } from "./image-reference.ts";
export * from "./objects.ts";
export { normalizePodTemplate } from "./pod-template.ts";
export * as resources from "./resources.ts";
export * from "./resources.ts";
export * from "./types.ts";
