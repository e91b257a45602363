import { messageOf } from "@taildeck/kube";
import type { ProxyGroup } from "@taildeck/reconcile/crds";
import {
  type DesiredGroup,
  desiredGroup,
  nodePortsOf,
  planGroupEndpoints,
  proxyGroupKind,
} from "@taildeck/reconcile/kinds/proxy-group";
import { Mutex } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import { type Enqueue, enqueueAll, onSummaryChange } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import { isStale } from "../../state/errors.ts";

/** Groups that share a class would otherwise pick the same free port. */
const allocating = new Mutex();

/** Writes the NodePort Services, and returns the plan for the ports that they got. A refusal stops nothing else. */
export async function writeNodePorts(
  pass: Pass<ProxyGroup>,
  { cluster, view }: Context,
  plan: DesiredGroup,
): Promise<DesiredGroup> {
  const group = pass.object;
  if (!plan.proxyClass?.spec.staticEndpoints && plan.staticEndpoints.surplus.length === 0) return plan;
  await allocating.acquire();
  try {
    const endpoints = planGroupEndpoints(group, plan.proxyClass, view);
    await pass.remove(cluster.services, ...endpoints.surplus);
    for (const service of endpoints.services) await pass.ensure(cluster.services, service);
    return desiredGroup(group, plan, endpoints, view);
  } catch (error) {
    if (isStale(error)) throw error;
    // With no port free, each replica advertises the one that its Service has by now.
    const endpoints = planGroupEndpoints(group, plan.proxyClass, view, () => true);
    const problem = { reason: "NodePortRefused", cause: messageOf(error) } as const;
    return desiredGroup(group, plan, { ...endpoints, problem }, view);
  } finally {
    allocating.release();
  }
}

export function watchStaticEndpoints(enqueue: Enqueue, { cluster, view }: Context): void {
  const enqueueUsers = () => {
    for (const { metadata } of view.classesWithStaticEndpoints())
      enqueueAll(enqueue, view.selectingClass(proxyGroupKind, metadata.name));
  };
  onSummaryChange(cluster.nodes, ({ metadata, status }) => [metadata.labels, status], enqueueUsers);
  // A group may be waiting for the port that another Service gives up.
  cluster.services.onChange(({ before, after }) => {
    const kept = after ? nodePortsOf(after) : [];
    if (before && nodePortsOf(before).some((port) => !kept.includes(port))) enqueueUsers();
  });
}
