import { Pacer } from "@taildeck/kube";
import { ConditionType } from "@taildeck/reconcile/common";
import type { ProxyGroup } from "@taildeck/reconcile/crds";
import {
  availabilityReport,
  configSecret,
  describeEndpointsProblem,
  groupBlocked,
  groupFails,
  groupReadiness,
  groupRole,
  proxyGroupKind,
  proxyGroupPlanner,
  replicaConfig,
} from "@taildeck/reconcile/kinds/proxy-group";
import { isDeleting } from "@taildeck/reconcile/kubernetes";
import {
  accountsOf,
  childMetadata,
  groupLayout,
  impersonates,
  roleBindingOf,
} from "@taildeck/reconcile/proxy";
import type { Context } from "../../runtime/context.ts";
import { type Controller, finalized, stall } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import { done, type Result, retry, stalled } from "../../runtime/result.ts";
import { retireAll } from "../proxies/devices.ts";
import { removeMetrics } from "../proxies/metrics.ts";
import { ProvisioningError, planFor, provision, writing } from "../proxies/provision.ts";
import { apiServerGroups } from "./api-server.ts";
import { egressGroups } from "./egress.ts";
import type { GroupContents, GroupType } from "./group-type.ts";
import { ingressGroups } from "./ingress.ts";
import { watchStaticEndpoints, writeNodePorts } from "./static-endpoints.ts";

/** Writes the children that depend on neither the tailnet nor the class. */
async function writeAccessAndConfigMap(
  pass: Pass<ProxyGroup>,
  { cluster, view }: Context,
  { configMap }: GroupContents,
): Promise<void> {
  const group = pass.object;
  const { namespace } = cluster;
  const replicas = view.replicas(group);
  const metadata = childMetadata(group, namespace);
  const ordinals = replicas.map(({ ordinal }) => ordinal);
  const binding = roleBindingOf(metadata, accountsOf(group, replicas));
  if (!impersonates(group))
    await writing("ServiceAccount", pass.ensure(cluster.serviceAccounts, { metadata }));
  await writing("Role", pass.ensure(cluster.roles, groupRole(group, namespace, ordinals)));
  await writing("RoleBinding", pass.ensure(cluster.roleBindings, binding));
  if (configMap) await writing("ConfigMap", pass.ensure(cluster.configMaps, configMap()));
}

async function applySpec(pass: Pass<ProxyGroup>, context: Context, contents: GroupContents): Promise<Result> {
  const { view, settings } = context;
  const group = pass.object;
  const layout = groupLayout(group, settings.namespace);

  const planned = await planFor(proxyGroupPlanner, pass, context, { layout });
  if (planned.action === "blocked") {
    // The Pods that run still need their account and ConfigMap.
    if (view.statefulSetIn(layout) && planned.reason !== "InvalidSpec")
      await writeAccessAndConfigMap(pass, context, contents);
    return stall(pass, groupBlocked(planned));
  }

  const plan = await writeNodePorts(pass, context, planned);
  const { proxyClass, loginUrl, staticEndpoints } = plan;
  await writeAccessAndConfigMap(pass, context, contents);
  await provision(pass, context, plan, {
    configSecret({ ordinal }, key) {
      const config = replicaConfig({ group, proxyClass, settings }, ordinal, loginUrl, {
        staticEndpoints: staticEndpoints.endpoints.get(ordinal),
        ...contents.configOf?.(ordinal),
      });
      return configSecret(group, settings.namespace, ordinal, config, key);
    },
  });

  const { problem } = staticEndpoints;
  if (problem) {
    const message = describeEndpointsProblem(problem, group, proxyClass?.metadata.name ?? "");
    pass.report({ conditions: [groupFails("ProxyGroupCreationFailed", message)] });
    return problem.reason === "NodePortRefused" ? retry : stalled;
  }
  const ready = groupReadiness(group, view.replicas(group));
  pass.report({ conditions: [(ready.status === "True" && contents.awaited?.()) || ready] });
  return done;
}

async function tearDown(pass: Pass<ProxyGroup>, context: Context, type: GroupType): Promise<Result> {
  const layout = groupLayout(pass.object, context.settings.namespace);
  await removeMetrics(pass, context, layout.parent);
  if (!(await retireAll(pass, context, layout))) return done;
  await type.tearDown?.(pass);
  return finalized(pass);
}

const batch = { minMs: 25, maxMs: 2_000, perServiceMs: 1, burst: 8 };

/**
 * Gives the time until a group's next pass. A pass costs as much as the group is large, so large groups space theirs
 * further apart. That keeps the total linear when Services trickle in, and a lone change still goes at once.
 */
function groupBatchDelay({ cluster, view }: Context): (name: string) => number {
  const batches = new Map<string, { pacer: Pacer; dueAt: number }>();
  cluster.proxyGroups.onChange(({ object, after }) => after || batches.delete(object.metadata.name));
  return (name) => {
    const now = Date.now();
    const next = batches.get(name) ?? { pacer: new Pacer(batch.burst), dueAt: 0 };
    batches.set(name, next);
    if (next.dueAt <= now) {
      const size = view.claimsOnGroup(name).length + view.egress.backingServicesOn(name).length;
      next.dueAt = next.pacer.book(now + batch.minMs, Math.min(size * batch.perServiceMs, batch.maxMs));
    }
    return next.dueAt - now;
  };
}

export function proxyGroupController(context: Context): Controller<ProxyGroup> {
  const { view } = context;
  const { statefulSets, pods, secrets, configMaps, services, serviceAccounts, roles, roleBindings } =
    context.cluster;
  const batchDelay = groupBatchDelay(context);
  const types: Record<ProxyGroup["spec"]["type"], GroupType> = {
    ingress: ingressGroups(context),
    egress: egressGroups(context),
    "kube-apiserver": apiServerGroups(context),
  };

  return {
    for: proxyGroupKind,
    readyType: ConditionType.groupReady,
    owns: [statefulSets, pods, secrets, configMaps, services, serviceAccounts, roles, roleBindings],
    batchDelay,

    watches(enqueue) {
      watchStaticEndpoints(enqueue, context);
      for (const type of Object.values(types))
        type.watches(enqueue, (name) => enqueue(name, batchDelay(name)));
    },

    async reconcile(pass) {
      const group = pass.object;
      const type = types[group.spec.type];
      const reportServing = () => {
        pass.report(availabilityReport(group, view.replicas(group)));
        pass.report(type.serving?.(group) ?? {});
      };
      // This is reported at the start too, so that it comes first in the status.
      reportServing();
      try {
        const contents = await type.syncContents(pass);
        const result = await (isDeleting(group)
          ? tearDown(pass, context, type)
          : applySpec(pass, context, contents));
        return contents.needsRetry ? retry : result;
      } finally {
        reportServing();
      }
    },

    whilePaused: async (pass) => types[pass.object.spec.type].whilePaused?.(pass),

    failure(_, cause, error) {
      const message =
        error instanceof ProvisioningError ? `error provisioning ${error.children}: ${cause}` : cause;
      return { conditions: [groupFails("ProxyGroupCreationFailed", message)] };
    },

    async onDeleted(name, writer) {
      for (const type of Object.values(types)) await type.onDeleted?.(name, writer);
    },
  };
}
