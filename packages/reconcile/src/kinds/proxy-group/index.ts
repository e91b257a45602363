export { assessApiServer, servedNamesOf } from "./api-server/health.ts";
export * from "./api-server/serving.ts";
export * from "./api-server/status.ts";
export { configSecret, groupConfigMap, groupRole, type ReplicaServices, replicaConfig } from "./children.ts";
export { diagnoseGroup } from "./health.ts";
export { proxyGroupKind } from "./kind.ts";
export { type DesiredGroup, desiredGroup, planGroupEndpoints, proxyGroupPlanner } from "./plan.ts";
export { describeEndpointsProblem, endpointFactsOf, nodePortsOf } from "./static-endpoints.ts";
export { availabilityReport, groupBlocked, groupFails, groupReadiness } from "./status.ts";
