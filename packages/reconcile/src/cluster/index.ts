export { storedClaims } from "./claims.ts";
export { portKeysOf } from "./egress.ts";
export { byBackendOrNamespace, byRequestedHost } from "./indexes.ts";
export { type IngressGroupPlan, ingressGroupBlocked } from "./on-group.ts";
export { type Assumptions, classUsers, type Planner, pauseScopeOf, planProxies } from "./planner.ts";
export { type Indexer, lookUp, rawSecretReader, type SecretReader, type Sources } from "./sources.ts";
export { type DesiredStandalone, freeProxyName, standaloneChildren } from "./standalone.ts";
export { ClusterView, viewOfSnapshot } from "./view.ts";
