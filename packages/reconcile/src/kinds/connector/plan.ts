import { compact } from "es-toolkit";
import { checkSpec, type Planner } from "../../cluster/planner.ts";
import { type DesiredStandalone, planStandalone } from "../../cluster/standalone.ts";
import type { Connector } from "../../crds/connector.ts";
import type { CommonBlocker } from "../../proxy/plan.ts";
import { connectorKind } from "./kind.ts";
import { connectorProxy, connectorViolation } from "./proxy.ts";

export const connectorPlanner: Planner<Connector, DesiredStandalone | CommonBlocker> = {
  kind: connectorKind,

  plan(connector, inputs) {
    const spec = checkSpec(connectorKind, connector, inputs, compact([connectorViolation(connector)]));
    if (spec.action === "blocked") return spec;
    return planStandalone(connectorKind, connectorProxy(connector), spec, inputs.view);
  },
};
