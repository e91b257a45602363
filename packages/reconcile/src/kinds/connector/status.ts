import { fails, type Report, trueCondition } from "../../common/report.ts";
import type { Connector } from "../../crds/connector.ts";
import type { BlockerWording } from "../../proxy/blocked.ts";
import type { Replica } from "../../proxy/replica.ts";
import { missingClassMessage, unreadyClassMessage } from "../../proxy/standalone/status.ts";
import { connectorReady } from "./kind.ts";

export const connectorFailed = (cause: string) =>
  fails(connectorReady, "ConnectorCreationFailed", `Failed creating Connector: ${cause}`);

export const connectorWording: BlockerWording = {
  invalidSpec: (violations) =>
    fails(connectorReady, "ConnectorInvalid", `Connector is invalid: ${violations.join("\n")}`),
  tailnetUnavailable: (cause) => connectorFailed(`failed to get tailscale client: ${cause}`),
  missingClass: (name) => connectorFailed(missingClassMessage("Connector", name)),
  invalidClass: (name) => fails(connectorReady, "ConnectorCreating", unreadyClassMessage("Connector", name)),
};

export function connectorCreated(connector: Connector): Report {
  const { subnetRouter, exitNode = false, appConnector } = connector.spec;
  return {
    conditions: [trueCondition(connectorReady, "ConnectorCreated")],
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
