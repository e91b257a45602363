import { messageOf } from "@taildeck/kube";
import { lookUp } from "@taildeck/reconcile/cluster";
import { ConditionType } from "@taildeck/reconcile/common";
import type { Recorder } from "@taildeck/reconcile/crds";
import {
  authSecret,
  deviceDeleted,
  type RecorderDevice,
  recorderAccount,
  recorderAccountName,
  recorderCreated,
  recorderDevicesReport,
  recorderFailed,
  recorderKind,
  recorderLayout,
  recorderPlanner,
  recorderReady,
  recorderRole,
  recorderWording,
  storageWarnings,
} from "@taildeck/reconcile/kinds/recorder";
import { conditionOf, isDeleting } from "@taildeck/reconcile/kubernetes";
import {
  blockedConditions,
  type DesiredProxies,
  type Layout,
  parentKey,
  parentKeysOf,
  roleBindingOf,
} from "@taildeck/reconcile/proxy";
import { compact, union } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import { type Controller, enqueueAll, finalized, stall } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import { done, type Result, retry } from "../../runtime/result.ts";
import { retireAll, runningConditions } from "../proxies/devices.ts";
import { connectionTo, planFor, provision } from "../proxies/provision.ts";

export function recorderController(context: Context): Controller<Recorder> {
  const { cluster, view } = context;
  const { namespace } = cluster;

  async function grantAccess(pass: Pass<Recorder>, layout: Layout): Promise<void> {
    const recorder = pass.object;
    const replicas = view.replicasIn(layout);
    const pods = [view.statefulSetIn(layout)?.spec.template.spec, ...replicas.map(({ pod }) => pod?.spec)];
    // After a rename, the old account is needed for as long as a Pod runs as it, or could start as it.
    const accounts = union(
      [recorderAccountName(recorder)],
      compact(pods.map((pod) => pod?.serviceAccountName)),
    );
    const ordinals = replicas
      .filter(({ ordinal, pod, state }) => ordinal < layout.wanted || pod || state)
      .map(({ ordinal }) => ordinal);
    await pass.ensure(cluster.serviceAccounts, recorderAccount(recorder, namespace));
    await pass.ensure(cluster.roles, recorderRole(layout, ordinals));
    await pass.ensure(cluster.roleBindings, roleBindingOf(layout.metadataOf(layout.name), accounts));
    for (const account of lookUp(cluster.serviceAccounts, parentKeysOf, parentKey(layout.parent)))
      if (!accounts.includes(account.metadata.name)) await pass.remove(cluster.serviceAccounts, account);
  }

  /** A recorder's state does not hold its addresses, so the tailnet is asked. While that fails, the status stays as it is. */
  async function reportDevices(pass: Pass<Recorder>, { layout, tailnet }: DesiredProxies): Promise<Result> {
    const found: RecorderDevice[] = [];
    try {
      const { client } = connectionTo(tailnet, context);
      for (const replica of view.wantedReplicasIn(layout)) {
        const id = replica.state?.profile?.nodeId;
        if (id) found.push({ replica, device: await client.getDevice(id, pass.signal) });
      }
      pass.report({ conditions: runningConditions(pass.object, layout, view) });
      pass.report(recorderDevicesReport(found));
      return done;
    } catch (error) {
      pass.log.warn({ cause: messageOf(error) }, "cannot look up a recorder's device");
      return retry;
    }
  }

  async function applySpec(pass: Pass<Recorder>, layout: Layout): Promise<Result> {
    const recorder = pass.object;
    const hasSecret = (name: string) => cluster.secrets.get(cluster.keyOf(name)) !== undefined;
    pass.report({ warnings: storageWarnings(recorder, namespace, hasSecret) });

    const plan = await planFor(recorderPlanner, pass, context, { layout });
    if (plan.action === "blocked") return stall(pass, blockedConditions(plan, recorderWording));

    let result = done;
    await grantAccess(pass, layout);
    await provision(pass, context, plan, {
      configSecret: ({ ordinal }, key) => authSecret(layout, ordinal, key),
      async afterwards() {
        result = await reportDevices(pass, plan);
      },
    });
    pass.report({ conditions: [recorderCreated] });
    return result;
  }

  const { statefulSets, recorderPods, secrets, serviceAccounts, roles, roleBindings } = cluster;
  return {
    for: recorderKind,
    owns: [statefulSets, recorderPods, secrets, serviceAccounts, roles, roleBindings],
    readyType: recorderReady,
    failure: (_, cause) => ({ conditions: [recorderFailed(cause)] }),

    watches(enqueue) {
      const recorders = cluster.of(recorderKind);
      const byAccount = recorders.index((recorder) => [recorderAccountName(recorder)]);
      const byCredentials = recorders.index(({ spec }) => [spec.storage?.s3?.credentials?.secret?.name]);
      serviceAccounts.onChange(({ object }) => enqueueAll(enqueue, byAccount(object.metadata.name)));
      secrets.onChange(({ object }) => enqueueAll(enqueue, byCredentials(object.metadata.name)));
    },

    async reconcile(pass) {
      const recorder = pass.object;
      const layout = recorderLayout(recorder, namespace);
      // A Pod does not know that its device was deleted, so only a look at the tailnet takes that back.
      const isDeviceDeleted = conditionOf(recorder, ConditionType.proxyRunning)?.reason === deviceDeleted;
      const running = runningConditions(recorder, layout, view);
      pass.report({ conditions: running.filter(({ status }) => !(isDeviceDeleted && status === "True")) });
      if (!isDeleting(recorder)) return applySpec(pass, layout);
      return (await retireAll(pass, context, layout)) ? finalized(pass) : done;
    },
  };
}
