import { once, setMaxListeners } from "node:events";
import { KubeClient } from "@taildeck/kube/client";
import { loadKubeConfig } from "@taildeck/kube/connection";
import { pino } from "pino";
import { Applicants } from "./applicants.ts";
import { Cluster } from "./cluster.ts";
import type { Config } from "./config.ts";
import type { Context } from "./context.ts";
import { connectorController } from "./controllers/connector.ts";
import { dnsConfigController } from "./controllers/dns/controller.ts";
import { recordsFinalizerController } from "./controllers/dns/finalizer.ts";
import { readinessGateController } from "./controllers/egress/gate.ts";
import { relayController } from "./controllers/egress/relay.ts";
import { ingressController } from "./controllers/ingress/controller.ts";
import { proxyClassController } from "./controllers/proxy-class.ts";
import { proxyGroupController } from "./controllers/proxy-group/controller.ts";
import { adoptEntries } from "./controllers/proxy-group/traffic.ts";
import { serviceController } from "./controllers/service/controller.ts";
import { tailnetController } from "./controllers/tailnet.ts";
import { haViewOf } from "./ha-view.ts";
import { operatorIdOf, publishIdentity } from "./identity.ts";
import { Ledger } from "./ledger.ts";
import { Relays } from "./relays.ts";
import { startController } from "./runtime/controller.ts";
import { serveProbes } from "./runtime/probes.ts";
import { AuthKeys } from "./tailnets/auth-keys.ts";
import { Tailnets } from "./tailnets/tailnets.ts";

const shutdownGraceMs = 5_000;

/** Runs until `stopping` aborts, then gives the passes under way a moment to finish. Rejects only if it cannot start. */
export async function runOperator(config: Config, stopping: AbortSignal): Promise<void> {
  const { settings } = config;
  const log = pino({
    level: config.logLevel,
    base: undefined,
    formatters: { level: (level) => ({ level }) },
  });
  const kube = new KubeClient(loadKubeConfig(), `taildeck-operator/${encodeURIComponent(settings.version)}`);
  const stopped = once(stopping, "abort");
  const io = new AbortController();
  setMaxListeners(0, io.signal);

  const cluster = new Cluster(kube, settings, log);
  const ledger = new Ledger(kube, cluster, log);
  const applicants = new Applicants(cluster, settings, log);
  let hasStarted = false;
  await serveProbes(config.listen, () => hasStarted && cluster.isCurrent);

  await Promise.race([cluster.start(io.signal), stopped]);
  if (stopping.aborted) return;

  const operatorId = await operatorIdOf(config, kube, cluster, ledger);
  const tailnets = new Tailnets(config, kube, cluster, log, io.signal);
  const context: Context = {
    settings,
    operatorId,
    kube,
    cluster,
    ledger,
    applicants,
    view: haViewOf({ settings, cluster, ledger, applicants }),
    relays: new Relays(cluster, settings),
    tailnets,
    authKeys: new AuthKeys(),
    log,
  };
  // Before any Service is looked at, or one that is serving could be taken for a duplicate.
  await adoptEntries(cluster.proxyGroups.list(), context);

  const options = { concurrency: 2 * config.concurrency, signal: io.signal };
  const queues = [
    await publishIdentity(context, io.signal),
    startController(proxyClassController(context), context, options),
    startController(dnsConfigController(context), context, options),
    startController(recordsFinalizerController(context), context, options),
    startController(tailnetController(context), context, options),
    startController(proxyGroupController(context), context, options),
    startController(serviceController(context), context, options),
    startController(ingressController(context), context, options),
    startController(connectorController(context), context, options),
    startController(relayController(context), context, options),
    startController(readinessGateController(context), context, options),
  ];
  hasStarted = true;
  log.info({ operatorId, ...settings }, "started");

  await stopped;
  log.info("stopping");
  setTimeout(() => io.abort(), shutdownGraceMs);
  await Promise.race([Promise.all(queues.map((queue) => queue.stop())), once(io.signal, "abort")]);
  io.abort();
}
