import { messageOf } from "@taildeck/kube/errors";
import { Label } from "@taildeck/reconcile/common/names";
import type { ProxyGroup } from "@taildeck/reconcile/crds/proxy-group";
import type { Traffic } from "@taildeck/reconcile/exposure/tailscale-service/traffic";
import { planServing } from "@taildeck/reconcile/kinds/proxy-group/api-server/serving";
import * as children from "@taildeck/reconcile/kinds/proxy-group/children";
import { type GroupInput, groupStatefulSet } from "@taildeck/reconcile/kinds/proxy-group/stateful-set";
import { isFrozen } from "@taildeck/reconcile/kinds/proxy-group/static-endpoints";
import { impersonates, isApiServerGroup } from "@taildeck/reconcile/proxy/group/api-server";
import { groupLayout } from "@taildeck/reconcile/proxy/group/names";
import { accountsOf } from "@taildeck/reconcile/proxy/group/replicas";
import { stateSecretIn } from "@taildeck/reconcile/proxy/layout";
import { tagsInSpec } from "@taildeck/reconcile/proxy/spec";
import type { Context } from "../../context.ts";
import type { Pass } from "../../runtime/pass.ts";
import type { TailnetConnection } from "../../tailnets/connection.ts";
import { writeConfigs } from "../devices.ts";
import type { NodePorts } from "./static-endpoints.ts";

async function step(what: string, write: () => Promise<unknown>): Promise<void> {
  await write().catch((cause) => {
    throw new Error(`error provisioning ${what}: ${messageOf(cause)}`, { cause });
  });
}

/** The children that depend on neither the tailnet nor the class. */
export async function ensureFixtures(
  pass: Pass<ProxyGroup>,
  { cluster }: Context,
  traffic: Traffic | undefined,
): Promise<void> {
  const group = pass.object;
  const { namespace } = cluster;
  const replicas = cluster.replicasOf(group);
  if (!impersonates(group))
    await step("ServiceAccount", () =>
      pass.ensure(cluster.serviceAccounts, children.groupServiceAccount(group, namespace)),
    );
  await step("Role", () =>
    pass.ensure(
      cluster.roles,
      children.groupRole(
        group,
        namespace,
        replicas.map(({ ordinal }) => ordinal),
      ),
    ),
  );
  await step("RoleBinding", () =>
    pass.ensure(
      cluster.roleBindings,
      children.groupRoleBinding(group, namespace, accountsOf(group, replicas)),
    ),
  );
  if (isApiServerGroup(group)) return;
  await step("ConfigMap", () =>
    pass.ensure(
      cluster.configMaps,
      children.groupConfigMap(group, namespace, traffic, cluster.configMapOf(group)),
    ),
  );
}

interface Provisioning {
  input: GroupInput;
  link: TailnetConnection;
  traffic: Traffic | undefined;
  nodePorts: NodePorts;
}

export async function provisionGroup(
  pass: Pass<ProxyGroup>,
  context: Context,
  { input, link, traffic, nodePorts }: Provisioning,
): Promise<void> {
  const { cluster, ledger, rollouts } = context;
  const { group, settings } = input;
  const { namespace } = settings;
  const layout = groupLayout(group, namespace);

  // First what may clash with an object that is not ours, so that such a group never gets an auth key.
  await ensureFixtures(pass, context, traffic);

  const serving = isApiServerGroup(group) ? planServing(group, context.view) : undefined;
  for (const replica of cluster.replicasIn(layout).slice(0, layout.wanted)) {
    const secret = stateSecretIn(layout, replica, ledger.devicesOf(group), { [Label.secretType]: "state" });
    await step("state Secrets", () => pass.ensure(cluster.secrets, secret));
  }
  const { canStart, failure } = await writeConfigs(pass, context, layout, {
    link,
    tags: tagsInSpec(group, settings),
    configOf({ ordinal }, key) {
      const config = children.replicaConfig(input, ordinal, link.loginUrl, {
        staticEndpoints: nodePorts.endpoints.get(ordinal),
        advertiseServices: traffic?.advertised.get(ordinal),
        ...serving?.get(ordinal),
      });
      return children.configSecret(group, namespace, ordinal, config, key);
    },
  });
  if (canStart && !isFrozen(input.current, nodePorts.problem)) {
    const statefulSet = groupStatefulSet({ ...input, newPort: nodePorts.newPort });
    await step("StatefulSet", () => rollouts.apply(pass, statefulSet));
  }
  if (failure) await step("config Secrets", () => Promise.reject(failure));
}
