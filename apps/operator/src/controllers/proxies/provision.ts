// From an object to its running proxies, for every kind: `planFor` says what is desired, and `provision` writes it.

import { messageOf } from "@taildeck/kube";
import { type Planner, planProxies } from "@taildeck/reconcile/cluster";
import type { Secret } from "@taildeck/reconcile/kubernetes";
import {
  authKeyOf,
  type DesiredProxies,
  deviceIdOf,
  type Layout,
  ordinalsIn,
  type ProxyPlan,
  podNameIn,
  type Removal,
  type StoredReplica,
} from "@taildeck/reconcile/proxy";
import type { Context } from "../../runtime/context.ts";
import type { Pass, Reconciled } from "../../runtime/pass.ts";
import { ObjectChangedError } from "../../state/errors.ts";
import type { TailnetConnection } from "../../tailnets/connection.ts";
import { retireSurplus, trackDevices } from "./devices.ts";
import { syncMetrics } from "./metrics.ts";

/**
 * Plans an object that is neither paused nor being deleted, going by the operator's own connection to the tailnet.
 * A kind that records its devices passes its `layout`, and then has its finalizer whenever the plan can be applied.
 */
export async function planFor<T extends Reconciled, Plan extends ProxyPlan>(
  planner: Planner<T, Plan | Removal>,
  pass: Pass<T>,
  context: Context,
  { layout, tailnet = planner.kind.tailnetOf(pass.object) }: { layout?: Layout; tailnet?: string } = {},
): Promise<Exclude<Plan, Removal>> {
  const connection = await context.tailnets.usable(tailnet);
  if (layout && typeof connection !== "string") await trackDevices(pass, context, planner.kind, layout);
  const plan: ProxyPlan = planProxies(planner, pass.object, context.view, {
    tailnet(name) {
      if (name !== tailnet) throw new ObjectChangedError("its tailnet has changed");
      return typeof connection === "string" ? { cause: connection } : { loginUrl: connection.loginUrl };
    },
  });
  if (plan.action === "remove" || (plan.action === "blocked" && plan.reason === "Paused"))
    throw new ObjectChangedError("it has been paused, or asks for no proxy any more");
  return plan as Exclude<Plan, Removal>;
}

/** The connection to a tailnet that a plan has just found usable. */
export function connectionTo(tailnet: string, { tailnets }: Context): TailnetConnection {
  const connection = tailnets.get(tailnet)?.connection;
  if (!connection) throw new ObjectChangedError("its Tailnet is no longer usable");
  return connection;
}

/** Says which of an object's children could not be written. */
export class ProvisioningError extends Error {
  readonly children: string;

  constructor(children: string, cause: unknown) {
    super(messageOf(cause), { cause });
    this.children = children;
  }
}

/** Awaits a write, and names these children in its error. */
export async function writing(children: string, write: Promise<unknown>): Promise<void> {
  await write.catch((cause) => {
    throw new ProvisioningError(children, cause);
  });
}

interface Steps {
  /** Writes whatever the configs have to name. */
  beforeConfigs?(): Promise<void>;
  /** Builds the replica's config Secret, with this auth key or with none. */
  configSecret(replica: StoredReplica, authKey: string | undefined): Secret;
  /** This runs even if some replica could not get a key. */
  afterwards?(): Promise<void>;
}

/**
 * Writes an object's proxies, in an order that is safe to cut off at any point. The caller has added the finalizer,
 * and written the children that may clash with someone else's, so that such an object never gets an auth key.
 */
export async function provision(
  pass: Pass,
  context: Context,
  plan: DesiredProxies,
  steps: Steps,
): Promise<void> {
  const { layout, tailnet, tags, statefulSet, metrics, stateSecret, keepsSurplus } = plan;
  const { beforeConfigs, configSecret, afterwards } = steps;
  const { cluster, view, ledger, authKeys, rollouts } = context;
  const connection = connectionTo(tailnet, context);

  async function writeConfig(replica: StoredReplica): Promise<void> {
    // This throws if the name is taken, before a key is made.
    const current = pass.currentOf(cluster.secrets, configSecret(replica, undefined));
    const name = podNameIn(layout, replica.ordinal);
    await authKeys.provide(
      {
        connection,
        name,
        tags,
        configSecret: current,
        stateSecret: replica.secrets.state,
        signal: pass.signal,
      },
      (authKey) => pass.ensure(cluster.secrets, configSecret(replica, authKey)),
    );
  }

  for (const replica of view.wantedReplicasIn(layout)) {
    const secret = stateSecret?.(replica, ledger.devicesOf(pass.object));
    if (secret) await writing("state Secrets", pass.ensure(cluster.secrets, secret));
  }
  await beforeConfigs?.();
  // A replica that cannot get a key does not stop the others, so its failure is thrown last.
  const failures: unknown[] = [];
  for (const ordinal of ordinalsIn(layout))
    await writeConfig(view.replicaIn(layout, ordinal)).catch((error) => failures.push(error));

  // Every Pod mounts every config, and cannot start while one is missing. Nor can it log in with a blank one.
  const canStart = view
    .wantedReplicasIn(layout)
    .every(
      ({ pod, state, secrets }) => secrets.config && (pod || deviceIdOf(state) || authKeyOf(secrets.config)),
    );
  if (canStart && statefulSet) await writing("StatefulSet", rollouts.apply(pass, statefulSet));
  if (canStart && metrics) await syncMetrics(pass, context, metrics);
  if (!keepsSurplus) await retireSurplus(pass, context, plan);
  await afterwards?.();
  if (failures.length) throw new ProvisioningError("config Secrets", failures[0]);
}
