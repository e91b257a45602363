import { isKubeError, messageOf } from "@taildeck/kube/errors";
import type { ProxyGroup } from "@taildeck/reconcile/crds/proxy-group";
import type { GroupInput } from "@taildeck/reconcile/kinds/proxy-group/stateful-set";
import {
  type EndpointsInput,
  type EndpointsPlan,
  nodePortsOf,
  planStaticEndpoints,
} from "@taildeck/reconcile/kinds/proxy-group/static-endpoints";
import { groupParent } from "@taildeck/reconcile/proxy/parent";
import { isEqual, Mutex } from "es-toolkit";
import type { Context } from "../../context.ts";
import { onChildChange, type Wake, wakeAll } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";

export type NodePorts = Pick<EndpointsPlan, "endpoints" | "newPort" | "problem">;

/** Groups that share a class would otherwise pick the same free port. */
const allocating = new Mutex();

/** Writes the NodePort Services. A refusal becomes the plan's problem, so that the rest of the group is still kept up. */
export async function syncNodePorts(
  pass: Pass<ProxyGroup>,
  { cluster }: Context,
  input: GroupInput,
): Promise<NodePorts> {
  const { group, proxyClass } = input;
  const isAllocating = proxyClass?.spec.staticEndpoints !== undefined;
  const planWith = (isHeld: EndpointsInput["isHeld"]) =>
    planStaticEndpoints({
      ...input,
      replicas: cluster.replicasOf(group),
      services: cluster.childrenOf(groupParent(group.metadata.name)).services,
      nodes: isAllocating ? cluster.nodes.list() : [],
      isHeld,
    });
  if (isAllocating) await allocating.acquire();
  try {
    const plan = planWith((nodePort) => cluster.servicesByNodePort(String(nodePort)).length > 0);
    for (const service of plan.surplus) await pass.remove(cluster.services, service);
    for (const service of plan.services) await pass.ensure(cluster.services, service);
    return plan;
  } catch (error) {
    if (isKubeError(error, 409)) throw error;
    pass.retry = true;
    return {
      // With no port free, each replica advertises the one that its Service has by now.
      ...planWith(() => true),
      problem: `error provisioning NodePort Services for static endpoints: ${messageOf(error)}`,
    };
  } finally {
    if (isAllocating) allocating.release();
  }
}

export function watchStaticEndpoints(wake: Wake, { cluster }: Context): void {
  const wakeUsers = () => {
    for (const { metadata } of cluster.classesWithStaticEndpoints())
      wakeAll(wake, cluster.groupsByClass(metadata.name));
  };
  cluster.nodes.onChange(({ before, after }) => {
    if (!isEqual([before?.metadata.labels, before?.status], [after?.metadata.labels, after?.status]))
      wakeUsers();
  });
  // A group may be waiting for the port that another Service gives up.
  cluster.services.onChange(({ before, after }) => {
    const kept = after ? nodePortsOf(after) : [];
    if (before && nodePortsOf(before).some((port) => !kept.includes(port))) wakeUsers();
  });
  onChildChange([cluster.services], (service) => {
    const parent = cluster.parentOf(service);
    if (parent?.type === "proxygroup") wake(parent.name);
  });
}
