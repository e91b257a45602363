import { keyOf } from "@taildeck/reconcile/kubernetes";
import { Catalog } from "../diagnosis/catalog.ts";
import { Diagnoses } from "../diagnosis/diagnoses.ts";
import { DirtySet } from "../diagnosis/dirty-set.ts";
import { Brakes } from "../kinds/brakes.ts";
import { entryKey } from "../kinds/exposures.ts";
import { createCaches } from "../sources/caches.ts";
import { readObserverConfig } from "../sources/config.ts";
import { planningOf } from "../sources/snapshot.ts";
import { Tailnets } from "../sources/tailnets.ts";

/** The real caches and diagnoses, with no cluster behind them. A test writes objects into `caches`, then calls `diagnose`. */
export function offlineObserver() {
  const config = readObserverConfig({ OPERATOR_NAMESPACE: "tailscale" });
  const caches = createCaches(undefined, config, console);
  const catalog = new Catalog();
  const transitions = [];
  const diagnoses = new Diagnoses(catalog, { change() {}, transition: (each) => transitions.push(each) });
  const tailnets = new Tailnets({ caches, config });
  const operator = { flavor: "none" };
  const snapshot = {
    ...planningOf(caches, operator, config.namespace),
    namespace: config.namespace,
    log: console,
    caches,
    tailnets,
    operator,
    clock: { now: 1, graceMs: 120_000 },
  };
  const observer = {
    namespace: config.namespace,
    config,
    cluster: caches,
    view: snapshot.view,
    catalog,
    brakes: new Brakes(caches),
    tailnets,
    deviceSets: diagnoses.deviceSets,
    byKind: diagnoses.byKind,
    operator: () => operator,
    notices: () => [],
    service: (name) => diagnoses.services.get(entryKey(name.kind, keyOf(name))),
    proxies: () => [...diagnoses.proxies.values()].map(({ row }) => row),
    groups: () => [...diagnoses.groups.values()],
  };

  async function diagnose() {
    tailnets.sync();
    await diagnoses.update(Object.assign(new DirtySet(), { everything: true }), snapshot);
  }

  return { caches, observer, diagnose, clock: snapshot.clock, transitions };
}
