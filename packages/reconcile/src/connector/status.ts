import { pausedThrough } from "../brakes/pause.ts";
import { ConditionType } from "../names.ts";
import type { ClassChoice } from "../proxy/class-selection.ts";
import type { Replica } from "../proxy-group/replicas.ts";
import { fails, holds, type Report, type ReportedCondition } from "../report.ts";
import type { Connector } from "../schemas/connector.ts";
import { missingClassMessage, unreadyClassMessage } from "../standalone/status.ts";

const { connectorReady } = ConditionType;

function reportOf({ metadata }: Connector, condition: ReportedCondition): Report {
  return { conditions: [{ ...condition, observedGeneration: metadata.generation }] };
}

export function invalidConnector(connector: Connector, violation: string): Report {
  return reportOf(connector, fails(connectorReady, "ConnectorInvalid", `Connector is invalid: ${violation}`));
}

export function connectorFailed(connector: Connector, cause: string): Report {
  return reportOf(
    connector,
    fails(connectorReady, "ConnectorCreationFailed", `Failed creating Connector: ${cause}`),
  );
}

/** Nothing for a class that is about to be checked. */
export function connectorClassNotReady(
  connector: Connector,
  { state, name }: Exclude<ClassChoice, { state: "ready" }>,
): Report {
  if (state === "unchecked") return {};
  if (state === "paused") return { conditions: [pausedThrough("ProxyClass", name)] };
  if (state === "missing") return connectorFailed(connector, missingClassMessage("Connector", name));
  return reportOf(
    connector,
    fails(connectorReady, "ConnectorCreating", unreadyClassMessage("Connector", name)),
  );
}

export function connectorCreated(connector: Connector): Report {
  const { subnetRouter, exitNode = false, appConnector } = connector.spec;
  return {
    ...reportOf(connector, holds(connectorReady, "ConnectorCreated")),
    status: {
      subnetRoutes: subnetRouter?.advertiseRoutes.join(",") ?? "",
      isExitNode: exitNode,
      isAppConnector: appConnector !== undefined,
    },
  };
}

export function connectorDevicesReport(replicas: Replica[]): Report {
  const devices = replicas.flatMap(({ state }) =>
    state?.deviceId ? [{ hostname: state.fqdn ?? "", tailnetIPs: state.fqdn ? state.addresses : [] }] : [],
  );
  return {
    status: { devices, hostname: devices[0]?.hostname || null, tailnetIPs: devices[0]?.tailnetIPs ?? [] },
  };
}
