import { Finalizer } from "@taildeck/reconcile/common/names";
import type { Report } from "@taildeck/reconcile/common/report";
import type { Connector } from "@taildeck/reconcile/crds/connector";
import {
  connectorProxy,
  connectorReplicas,
  connectorViolation,
  connectorWarnings,
} from "@taildeck/reconcile/kinds/connector/proxy";
import * as status from "@taildeck/reconcile/kinds/connector/status";
import { hasFinalizer, isDeleting } from "@taildeck/reconcile/kubernetes/objects";
import { classNameInSpec } from "@taildeck/reconcile/proxy/class-selection";
import { connectorParent } from "@taildeck/reconcile/proxy/parent";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { runningCondition } from "@taildeck/reconcile/proxy/standalone/status";
import type { Context } from "../context.ts";
import { type Controller, wakeAll } from "../runtime/controller.ts";
import type { Pass } from "../runtime/pass.ts";
import { StandaloneProxies } from "./standalone-proxies.ts";

export function connectorController(context: Context): Controller<Connector> {
  const { cluster, settings, tailnets } = context;
  const cache = cluster.connectors;
  const proxies = new StandaloneProxies<Connector>(context, {
    cache,
    parentOf: connectorParent,
    classNameOf: classNameInSpec,
  });

  /** Applies the spec, and returns what `ConnectorReady` should say. */
  async function applySpec(pass: Pass<Connector>): Promise<Report> {
    const connector = pass.object;
    pass.report({ warnings: connectorWarnings(connector) });
    const violation = connectorViolation(connector);
    if (violation) return status.invalidConnector(connector, violation);
    const choice = cluster.chooseClass(classNameInSpec(connector));
    if (choice.state !== "ready") return status.connectorClassNotReady(connector, choice);
    const link = await tailnets.usable(tailnetOf(connector));
    if (typeof link === "string")
      return status.connectorFailed(connector, `failed to get tailscale client: ${link}`);

    const proxy = connectorProxy(connector, settings);
    await proxies.provision(
      pass,
      { proxy, name: proxies.nameFor(connector), proxyClass: choice.proxyClass, settings },
      link,
    );
    pass.report(proxies.tagsReport(connector, proxy.tailnet, proxy.tags));
    return status.connectorCreated(connector);
  }

  return {
    cache,
    laneOf: (name) => tailnetOf(cache.get(name)),
    carriersOf: (connector) => ({ tailnets: [cluster.tailnets.get(tailnetOf(connector))] }),
    failure: status.connectorFailed,
    afterVanishing: (name, writer) => proxies.stopOrphan(name, writer),

    watch(wake) {
      proxies.watch(wake);
      tailnets.onChange(
        (tailnet, change) => change.of === "probes" && wakeAll(wake, cluster.connectorsByTailnet(tailnet)),
      );
    },

    async reconcile(pass) {
      const connector = pass.object;
      try {
        if (!isDeleting(connector)) pass.report(await applySpec(pass));
        else if (hasFinalizer(connector, Finalizer.default))
          await proxies.tearDown(pass, tailnetOf(connector));
      } finally {
        const wanted = connectorReplicas(connector);
        const replicas = proxies.replicasOf(connector, wanted).slice(0, wanted);
        if (proxies.childrenOf(connector).name)
          pass.report({
            conditions: [runningCondition(replicas)],
            ...status.connectorDevicesReport(replicas),
          });
      }
    },
  };
}
