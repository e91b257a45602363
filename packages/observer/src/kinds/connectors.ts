import type { Connector } from "@taildeck/reconcile/crds";
import { connectorPlanner, diagnoseConnector } from "@taildeck/reconcile/kinds/connector";
import { compact } from "es-toolkit";
import type { Progress } from "../sources/snapshot.ts";
import type { ConnectorRow } from "../views/connector.ts";
import { examineDeviceSet } from "./device-sets.ts";
import type { Entry } from "./kind-rows.ts";
import { withCauses } from "./plans.ts";
import type { Round } from "./round.ts";

export function connectorEntryOf(
  connector: Connector,
  before: Progress | undefined,
  round: Round,
): Entry<ConnectorRow> {
  const { evidence, entryWith } = examineDeviceSet(connectorPlanner, connector, before, round);
  const { name, routes } = round.tailnets.evidence(evidence.tailnet.name);
  const diagnosis = diagnoseConnector(
    { ...evidence, connector: withCauses(connector, round), routes },
    round.clock,
  );
  if (diagnosis.awaitsRoutes) round.tailnets.poller(name)?.readSoon("routes");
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
