import { messageOf } from "@taildeck/kube/errors";
import type { Recorder } from "@taildeck/reconcile/crds/recorder";
import * as children from "@taildeck/reconcile/kinds/recorder/children";
import { recorderAccountName, recorderLayout, recorderTags } from "@taildeck/reconcile/kinds/recorder/names";
import { recorderStatefulSet } from "@taildeck/reconcile/kinds/recorder/stateful-set";
import * as status from "@taildeck/reconcile/kinds/recorder/status";
import { recorderViolation, storageWarnings } from "@taildeck/reconcile/kinds/recorder/validate";
import type { Layout } from "@taildeck/reconcile/proxy/layout";
import { stateSecretIn } from "@taildeck/reconcile/proxy/layout";
import { parentKey, parentKeysOf } from "@taildeck/reconcile/proxy/parent";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { runningCondition } from "@taildeck/reconcile/proxy/standalone/status";
import type { Context } from "../context.ts";
import { type Controller, wakeAll } from "../runtime/controller.ts";
import type { Pass } from "../runtime/pass.ts";
import type { TailnetConnection } from "../tailnets/connection.ts";
import { deviceOwnerController } from "./device-owner.ts";
import { retireSurplus, writeConfigs } from "./devices.ts";

export function recorderController(context: Context): Controller<Recorder> {
  const { cluster, ledger, rollouts, settings } = context;
  const { namespace } = cluster;
  const accountsByParent = cluster.serviceAccounts.index(parentKeysOf);

  async function grantAccess(pass: Pass<Recorder>, layout: Layout): Promise<void> {
    const recorder = pass.object;
    const replicas = cluster.replicasIn(layout);
    const pods = [cluster.statefulSetIn(layout)?.spec.template.spec, ...replicas.map(({ pod }) => pod?.spec)];
    const accounts = children.accountsInUse(recorder, pods);
    const ordinals = replicas
      .filter(({ ordinal, pod, state }) => ordinal < layout.wanted || pod || state)
      .map(({ ordinal }) => ordinal);
    await pass.ensure(cluster.serviceAccounts, children.recorderAccount(recorder, namespace));
    await pass.ensure(cluster.roles, children.recorderRole(recorder, namespace, ordinals));
    await pass.ensure(cluster.roleBindings, children.recorderRoleBinding(recorder, namespace, accounts));
    for (const account of accountsByParent(parentKey(layout.parent)))
      if (!accounts.includes(account.metadata.name)) await pass.remove(cluster.serviceAccounts, account);
  }

  /** A recorder's state does not hold its addresses, so the tailnet is asked. While that fails, the status stays as it is. */
  async function reportDevices(
    pass: Pass<Recorder>,
    layout: Layout,
    { client }: TailnetConnection,
  ): Promise<void> {
    const replicas = cluster.replicasIn(layout).slice(0, layout.wanted);
    const sightings: status.RecorderSighting[] = [];
    try {
      for (const replica of replicas) {
        const id = replica.state?.profile?.nodeId;
        if (id) sightings.push({ replica, device: await client.getDevice(id, pass.signal) });
      }
      if (cluster.statefulSetIn(layout)) pass.report({ conditions: [runningCondition(replicas)] });
      pass.report(status.recorderDevicesReport(sightings));
    } catch (error) {
      pass.log.warn({ cause: messageOf(error) }, "cannot look up a recorder's device");
      pass.retry = true;
    }
  }

  return deviceOwnerController(context, {
    cache: cluster.recorders,
    parentType: "recorder",
    layoutOf: recorderLayout,
    tagsOf: recorderTags,
    childCaches: [cluster.serviceAccounts, cluster.roles, cluster.roleBindings],
    withoutTailnet: status.recorderWithoutTailnet,
    failed: status.recorderFailed,

    watch(wake) {
      const byAccount = cluster.recorders.index((recorder) => [recorderAccountName(recorder)]);
      const byCredentials = cluster.recorders.index(({ spec }) => [
        spec.storage?.s3?.credentials?.secret?.name,
      ]);
      cluster.serviceAccounts.onChange(({ object }) => wakeAll(wake, byAccount(object.metadata.name)));
      cluster.secrets.onChange(({ object }) => wakeAll(wake, byCredentials(object.metadata.name)));
    },

    async apply(pass, layout, link) {
      const recorder = pass.object;
      const hasSecret = (name: string) => cluster.secrets.get(cluster.keyOf(name)) !== undefined;
      pass.report({ warnings: storageWarnings(recorder, namespace, hasSecret) });
      const account = cluster.serviceAccounts.get(cluster.keyOf(recorderAccountName(recorder)));
      const violation = recorderViolation(recorder, account);
      if (violation) return status.invalidRecorder(violation);

      // First what may clash with an object that is not ours, so that such a Recorder never gets an auth key.
      await grantAccess(pass, layout);
      for (const replica of cluster.replicasIn(layout).slice(0, layout.wanted))
        await pass.ensure(cluster.secrets, stateSecretIn(layout, replica, ledger.devicesOf(recorder)));
      const authSecret = (ordinal: number, key?: string) =>
        children.authSecret(recorder, namespace, ordinal, key);
      const { canStart, failure } = await writeConfigs(pass, context, layout, {
        link,
        tags: recorderTags(recorder),
        configOf: ({ ordinal }, key) => authSecret(ordinal, key),
      });
      const input = { recorder, settings, loginUrl: link.loginUrl, current: cluster.statefulSetIn(layout) };
      if (canStart) await rollouts.apply(pass, recorderStatefulSet(input));
      await retireSurplus(pass, context, layout, tailnetOf(recorder), authSecret);
      await reportDevices(pass, layout, link);
      if (failure) throw failure;
      return status.recorderCreated;
    },
  });
}
