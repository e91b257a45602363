export { diagnoseConnector } from "./health.ts";
export { connectorKind, connectorReady } from "./kind.ts";
export { connectorPlanner, connectorWarnings } from "./plan.ts";
export { connectorCreated, connectorDevicesReport, connectorFailed, connectorWording } from "./status.ts";
