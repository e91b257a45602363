import type { Connector } from "@taildeck/reconcile/crds";
import { connectorPlanner, diagnoseConnector } from "@taildeck/reconcile/kinds/connector";
import { compact } from "es-toolkit";
import type { ConnectorRow } from "../views/connector.ts";
import { examineDeviceSet } from "./device-sets.ts";
import type { Entry, SnapshotWithProxies } from "./kind-rows.ts";
import { withCauses } from "./plans.ts";

export function connectorEntryOf(
  connector: Connector,
  before: Entry<ConnectorRow> | undefined,
  snapshot: SnapshotWithProxies,
): Entry<ConnectorRow> {
  const { evidence, entryWith } = examineDeviceSet(connectorPlanner, connector, before, snapshot);
  const { name, routes } = snapshot.tailnets.evidence(evidence.tailnet.name);
  const diagnosis = diagnoseConnector(
    { ...evidence, connector: withCauses(connector, snapshot), routes },
    snapshot.clock,
  );
  if (diagnosis.awaitsRoutes) snapshot.tailnets.poller(name)?.readSoon("routes");
  const { subnetRouter, exitNode, appConnector } = connector.spec;
  return entryWith(diagnosis, {
    roles: compact([
      subnetRouter && "subnet-router",
      exitNode && "exit-node",
      appConnector && "app-connector",
    ] as const),
    routes: diagnosis.routes,
    proxyClass: connector.spec.proxyClass || null,
  });
}
