import { standaloneChildren } from "@taildeck/reconcile/cluster";
import { Finalizer } from "@taildeck/reconcile/common";
import type { Connector } from "@taildeck/reconcile/crds";
import {
  connectorCreated,
  connectorDevicesReport,
  connectorFailed,
  connectorKind,
  connectorPlanner,
  connectorReady,
  connectorWarnings,
  connectorWording,
} from "@taildeck/reconcile/kinds/connector";
import { hasFinalizer, isDeleting } from "@taildeck/reconcile/kubernetes";
import { blockedConditions, runningCondition } from "@taildeck/reconcile/proxy";
import type { Context } from "../../runtime/context.ts";
import { type Controller, stall } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import { done, type Result } from "../../runtime/result.ts";
import { tagsReport } from "../proxies/devices.ts";
import { planFor } from "../proxies/provision.ts";
import {
  provisionStandalone,
  standaloneCaches,
  stopOrphan,
  tearDownStandalone,
} from "../proxies/standalone.ts";

export function connectorController(context: Context): Controller<Connector> {
  const { view } = context;

  async function applySpec(pass: Pass<Connector>): Promise<Result> {
    const connector = pass.object;
    pass.report({ warnings: connectorWarnings(connector) });
    const plan = await planFor(connectorPlanner, pass, context);
    if (plan.action === "blocked") return stall(pass, blockedConditions(plan, connectorWording));
    await provisionStandalone(pass, context, plan);
    pass.report(tagsReport(connectorKind, connector, view.replicasIn(plan.layout), context));
    pass.report(connectorCreated(connector));
    return done;
  }

  return {
    for: connectorKind,
    owns: standaloneCaches(context),
    readyType: connectorReady,
    failure: (_, cause) => ({ conditions: [connectorFailed(cause)] }),
    onDeleted: (name, writer) => stopOrphan(connectorKind, name, writer, context),

    async reconcile(pass) {
      const connector = pass.object;
      try {
        if (!isDeleting(connector)) return await applySpec(pass);
        if (hasFinalizer(connector, Finalizer.default))
          await tearDownStandalone(pass, context, connectorKind);
        return done;
      } finally {
        const { layout, replicas } = standaloneChildren(connectorKind, connector, view);
        if (layout)
          pass.report({ conditions: [runningCondition(replicas)], ...connectorDevicesReport(replicas) });
      }
    },
  };
}
