export { diagnoseConnector } from "./health.ts";
export { connectorKind, connectorReady } from "./kind.ts";
export { connectorPlanner } from "./plan.ts";
export { connectorWarnings } from "./proxy.ts";
export { connectorCreated, connectorDevicesReport, connectorFailed, connectorWording } from "./status.ts";
