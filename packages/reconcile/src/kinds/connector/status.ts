import { ConditionType } from "../../common/names.ts";
import { fails, forGeneration, holds, type Report, type ReportedCondition } from "../../common/report.ts";
import type { Connector } from "../../crds/connector.ts";
import { type UnreadyClass, unreadyClassConditions } from "../../proxy/class-selection.ts";
import type { Replica } from "../../proxy/replica.ts";
import { missingClassMessage, unreadyClassMessage } from "../../proxy/standalone/status.ts";

const { connectorReady } = ConditionType;

const creationFailed = (cause: string) =>
  fails(connectorReady, "ConnectorCreationFailed", `Failed creating Connector: ${cause}`);

function reportOf(connector: Connector, condition: ReportedCondition): Report {
  return { conditions: [forGeneration(connector, condition)] };
}

export function invalidConnector(connector: Connector, violation: string): Report {
  return reportOf(connector, fails(connectorReady, "ConnectorInvalid", `Connector is invalid: ${violation}`));
}

export function connectorFailed(connector: Connector, cause: string): Report {
  return reportOf(connector, creationFailed(cause));
}

export function connectorClassNotReady(connector: Connector, choice: UnreadyClass): Report {
  const waiting = fails(connectorReady, "ConnectorCreating", unreadyClassMessage("Connector", choice.name));
  return {
    conditions: unreadyClassConditions(choice, {
      missing: forGeneration(connector, creationFailed(missingClassMessage("Connector", choice.name))),
      invalid: forGeneration(connector, waiting),
    }),
  };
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
