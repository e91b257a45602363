import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import { Limits } from "../../limits/limits.ts";
import { appRouter } from "../../router.ts";
import { Backlog } from "../backlog.ts";
import { Catalog } from "../catalog.ts";
import { createCaches, createIndexes } from "../cluster.ts";
import { readFleetConfig } from "../config.ts";
import { Diagnoses } from "../diagnoses.ts";
import { entryKey } from "../exposures.ts";
import { Tailnets } from "../tailnets.ts";

/** The real caches, diagnoses and routers, with no cluster behind them. A test writes objects into `caches`, then calls `diagnose`. */
export function offlineFleet() {
  const config = readFleetConfig({ OPERATOR_NAMESPACE: "tailscale" });
  const caches = createCaches(undefined, config, console);
  const catalog = new Catalog();
  const diagnoses = new Diagnoses(catalog, { change() {}, transition() {} });
  const tailnets = new Tailnets({ caches, config });
  const operator = { flavor: "none" };
  const scene = {
    namespace: config.namespace,
    log: console,
    caches,
    indexes: createIndexes(caches),
    tailnets,
    operator,
    clock: { now: 1, graceMs: 120_000 },
  };
  const fleet = {
    namespace: config.namespace,
    config,
    cluster: caches,
    indexes: scene.indexes,
    catalog,
    tailnets,
    deviceSets: diagnoses.deviceSets,
    policies: diagnoses.policies,
    dns: { rows: [] },
    operator: () => operator,
    notices: () => [],
    service: (name) => diagnoses.services.get(entryKey(name.kind, keyOf(name))),
    proxies: () => [...diagnoses.proxies.values()].map(({ row }) => row),
    groups: () => [...diagnoses.groups.values()],
  };

  async function diagnose() {
    tailnets.sync();
    await diagnoses.update(Object.assign(new Backlog(), { everything: true }), scene);
  }

  /** The API as someone sees it who may read what `mayList(plural, namespace)` says. */
  function as(mayList = () => true) {
    return appRouter.createCaller({
      fleet,
      log: { child: () => console },
      limits: new Limits(),
      request: new Request("http://localhost"),
      authenticator: { identify: async () => ({ identity: { username: "ada", groups: [] } }) },
      authorizer: { allows: async (_, { resource, namespace }) => mayList(resource.plural, namespace) },
    });
  }

  return { caches, fleet, diagnose, as };
}
