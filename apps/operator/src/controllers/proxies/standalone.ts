import { type DesiredStandalone, standaloneChildren } from "@taildeck/reconcile/cluster";
import { Finalizer, type ProxyKind } from "@taildeck/reconcile/common";
import { parseKey, type StringMap } from "@taildeck/reconcile/kubernetes";
import { headlessService, parentFor, standaloneSecret } from "@taildeck/reconcile/proxy";
import type { Context } from "../../runtime/context.ts";
import type { Watched } from "../../runtime/controller.ts";
import type { Pass, Reconciled } from "../../runtime/pass.ts";
import type { Writer } from "../../runtime/writer.ts";
import { retire, stopReplicas } from "./devices.ts";
import { removeMetrics } from "./metrics.ts";
import { provision } from "./provision.ts";

/** The caches that hold the children of a standalone proxy. */
export const standaloneCaches = ({ cluster }: Context): Watched[] => [
  cluster.statefulSets,
  cluster.pods,
  cluster.secrets,
  cluster.services,
];

/** Writes a standalone proxy. `notes` become annotations of its headless Service. */
export async function provisionStandalone(
  pass: Pass,
  context: Context,
  plan: DesiredStandalone,
  notes?: StringMap,
): Promise<void> {
  const { input, loginUrl } = plan;
  await pass.addFinalizer(Finalizer.default);
  await pass.ensure(context.cluster.services, headlessService(input, notes));
  await provision(pass, context, plan, {
    configSecret: (replica, authKey) => standaloneSecret(input, replica, loginUrl, authKey),
  });
}

/** Resolves to true once everything is gone. `beforeLast` runs while the headless Service and its notes still exist. */
export async function tearDownStandalone<T extends Reconciled>(
  pass: Pass<T>,
  context: Context,
  kind: ProxyKind<T>,
  beforeLast?: () => Promise<void>,
): Promise<boolean> {
  const children = () => standaloneChildren(kind, pass.object, context.view);
  await removeMetrics(pass, context, parentFor(kind.parentLabels, pass.object));
  const { layout } = children();
  if (layout && !(await stopReplicas(pass, context, layout))) return false;

  await retire(pass, context, kind.tailnetOf(pass.object), children().secrets);
  await beforeLast?.();
  await pass.remove(context.cluster.services, ...children().headless);
  pass.removeFinalizer(Finalizer.default);
  return true;
}

/**
 * Stops a proxy whose owner was deleted without its finalizer, since the address that it forwards to may be given to
 * anyone. Its Secret and device stay, so that an owner restored from a backup gets its identity back.
 */
export async function stopOrphan(
  kind: ProxyKind,
  key: string,
  writer: Writer,
  context: Context,
): Promise<void> {
  const { cluster, view } = context;
  const parent = parentFor(kind.parentLabels, { metadata: parseKey(key) });
  if (view.ownerOf(kind, parent)) return;
  await removeMetrics(writer, context, parent);
  await writer.remove(cluster.statefulSets, ...view.childrenOf(parent).statefulSets);
}
