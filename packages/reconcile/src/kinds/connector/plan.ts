import { compact, range } from "es-toolkit";
import { checkSpec, type Planner } from "../../cluster/planner.ts";
import { type DesiredStandalone, planStandalone } from "../../cluster/standalone.ts";
import type { Warning } from "../../common/report.ts";
import type { Connector } from "../../crds/connector.ts";
import { parentFor } from "../../proxy/parent.ts";
import type { CommonBlocker } from "../../proxy/plan.ts";
import { replicaCountViolation } from "../../proxy/spec.ts";
import { asHostname, type StandaloneProxy } from "../../proxy/standalone/proxy.ts";
import { connectorKind } from "./kind.ts";
import { advertisedRoutesOf, routeProblems } from "./routes.ts";

/** Why the Connector cannot run, if it breaks a rule that its CRD cannot check. */
export function connectorViolation(connector: Connector): string | undefined {
  return (
    replicaCountViolation(connector.spec.replicas ?? 1) ?? (routeProblems(connector).join("\n") || undefined)
  );
}

/** Renaming the devices would break whatever uses their names, so this only warns. */
export function connectorWarnings(connector: Connector): Warning[] {
  const message =
    "all replicas ask for one hostname, and the tailnet numbers them as they arrive; set spec.hostnamePrefix";
  return connectorKind.replicasOf(connector) > 1 && !connector.spec.hostnamePrefix
    ? [{ reason: "SharedHostname", message }]
    : [];
}

/** The Connector must have no violation. */
export function connectorProxy(connector: Connector): StandaloneProxy {
  const { hostname, hostnamePrefix, appConnector } = connector.spec;
  const lone = hostname || asHostname(`${connector.metadata.name}-connector`);
  return {
    role: "connector",
    owner: connector,
    parent: parentFor(connectorKind.parentLabels, connector),

    hostnames: range(connectorKind.replicasOf(connector)).map((ordinal) =>
      hostnamePrefix ? `${hostnamePrefix}-${ordinal}` : lone,
    ),
    routes: advertisedRoutesOf(connector),
    isAppConnector: appConnector !== undefined,
  };
}

export const connectorPlanner: Planner<Connector, DesiredStandalone | CommonBlocker> = {
  kind: connectorKind,

  plan(connector, inputs) {
    const spec = checkSpec(connectorKind, connector, inputs, compact([connectorViolation(connector)]));
    if (spec.action === "blocked") return spec;
    return planStandalone(connectorKind, connectorProxy(connector), spec, inputs.view);
  },
};
