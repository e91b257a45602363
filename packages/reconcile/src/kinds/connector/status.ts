import {
  fails,
  forGeneration,
  type Report,
  type ReportedCondition,
  trueCondition,
} from "../../common/report.ts";
import type { Connector } from "../../crds/connector.ts";
import { unreadyClassConditions } from "../../proxy/class-selection.ts";
import type { CommonBlocker } from "../../proxy/plan.ts";
import type { Replica } from "../../proxy/replica.ts";
import { missingClassMessage, unreadyClassMessage } from "../../proxy/standalone/status.ts";
import { connectorReady } from "./kind.ts";

export function connectorFailed(connector: Connector, cause: string): ReportedCondition {
  const message = `Failed creating Connector: ${cause}`;
  return forGeneration(connector, fails(connectorReady, "ConnectorCreationFailed", message));
}

export function connectorBlocked(connector: Connector, blocker: CommonBlocker): ReportedCondition[] {
  const failure = (reason: string, message: string) =>
    forGeneration(connector, fails(connectorReady, reason, message));
  switch (blocker.reason) {
    case "InvalidSpec":
      return [failure("ConnectorInvalid", `Connector is invalid: ${blocker.violations.join("\n")}`)];
    case "TailnetUnavailable":
      return [connectorFailed(connector, `failed to get tailscale client: ${blocker.cause}`)];
    case "ClassNotReady":
      return unreadyClassConditions(blocker.choice, {
        missing: connectorFailed(connector, missingClassMessage("Connector", blocker.choice.name)),
        invalid: failure("ConnectorCreating", unreadyClassMessage("Connector", blocker.choice.name)),
      });
  }
}

export function connectorCreated(connector: Connector): Report {
  const { subnetRouter, exitNode = false, appConnector } = connector.spec;
  return {
    conditions: [forGeneration(connector, trueCondition(connectorReady, "ConnectorCreated"))],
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
