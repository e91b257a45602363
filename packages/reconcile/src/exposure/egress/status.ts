import { hash } from "node:crypto";
import { pick } from "es-toolkit";
import { ConditionType } from "../../common/names.ts";
import { fails, pending, type ReportedCondition, trueCondition } from "../../common/report.ts";
import { type ProxyGroup, replicaCountOf } from "../../crds/proxy-group.ts";
import { conditionOf, isTrue } from "../../kubernetes/conditions.ts";
import type { EndpointSlice, Service } from "../../kubernetes/types.ts";
import { describeTarget, type Entry } from "../../proxy/formats/egress-entries.ts";
import type { Replica } from "../../proxy/replica.ts";
import { podPorts } from "./ports.ts";
import { progressOf } from "./replicas.ts";
import { entryFor, familiesOf, isInEverySlice, previousGroupOf } from "./slices.ts";
import { tailnetTargetOf } from "./validate.ts";

const { egressValid, egressConfigured, egressReady } = ConditionType;

export const egressConditions = [egressValid, egressConfigured, egressReady];

export const valid = trueCondition(egressValid, "EgressSvcValid");
export const resourcesNotReady = pending(egressReady, "ClusterResourcesNotReady", "ClusterResourcesNotReady");

/** The official operator skips a Service whose condition bears this hash, so it has to be the same. */
function configurationOf(service: Service, group: string): string {
  const ports = service.spec.ports?.map((port) =>
    pick(port, ["name", "protocol", "appProtocol", "port", "targetPort", "nodePort"]),
  );
  const json = JSON.stringify({ ports, tailnetTarget: tailnetTargetOf(service), proxyGroup: group });
  return `ProxyGroup:${group}:Config:${hash("sha256", json)}`;
}

export function configured(service: Service, group: string): ReportedCondition {
  return trueCondition(egressConfigured, `ConfiguredFor:${configurationOf(service, group)}`);
}

export function notConfiguredYet(service: Service, group: string, message: string): ReportedCondition {
  return pending(egressConfigured, `ConfigurationFailed:${configurationOf(service, group)}`, message);
}

export function configurationFailed(service: Service, group: string, cause: string): ReportedCondition {
  return {
    ...notConfiguredYet(service, group, cause),
    event: "ConfigurationFailed",
    cause: { reason: "ProvisioningFailed" },
  };
}

export function outOfPorts(group: string): string {
  return `unable to allocate additional ports on ProxyGroup ${group}, ${podPorts.count} ports already used. Create another ProxyGroup or open an issue if you believe this is unexpected.`;
}

/** This reports nothing while an edit only waits for the group's next pass, or each edit would flap the condition. */
export function awaitingEntry(service: Service, group: ProxyGroup): ReportedCondition[] {
  const { name } = group.metadata;
  const ready = conditionOf(group, ConditionType.groupReady);
  const waiting = `waiting for the ConfigMap of ProxyGroup "${name}"`;
  if (ready?.status === "False" && ready.reason !== "ProxyGroupCreating")
    return [notConfiguredYet(service, name, `${waiting}: ${ready.message}`)];
  return isTrue(service, egressConfigured) ? [] : [notConfiguredYet(service, name, waiting)];
}

export interface Routing {
  backing: Service;
  group: ProxyGroup | undefined;
  replicas: Replica[];
  entry: Entry | undefined;
  slices: EndpointSlice[];
}

/** What is being routed, whatever has become of the latest spec. */
export function readiness({ backing, group, replicas, slices, ...routing }: Routing): ReportedCondition {
  const hasSlices = familiesOf(backing).every((family) => slices.some((each) => each.addressType === family));
  if (!group || !hasSlices) return resourcesNotReady;

  const entry = routing.entry && entryFor(backing, routing.entry);
  const wanted = replicaCountOf(group);
  const at = (progress: string) =>
    replicas.filter((each) => each.ordinal < wanted && entry && progressOf(each, entry) === progress);
  const forwarding = at("forwarding");
  const ready = forwarding.filter((replica) => isInEverySlice(replica, backing, slices)).length;
  const message = `${ready} out of ${wanted} replicas are ready to route traffic`;
  if (ready > 0)
    return trueCondition(
      egressReady,
      ready < wanted ? "PartiallyReadyToRouteTraffic" : "ReadyToRouteTraffic",
      message,
    );

  const unresolved = entry && at("unresolved").length > 0 && describeTarget(entry.tailnetTarget);
  const problem = `the proxies find no address for ${unresolved}: correct the target annotation, or grant the tags of ProxyGroup "${group.metadata.name}" access to the target in the tailnet policy`;
  const previous = previousGroupOf(slices, forwarding);
  if (previous) {
    const why = unresolved ? problem : message;
    return trueCondition(
      egressReady,
      "RoutingPreviousConfig",
      `ProxyGroup "${previous}" routes traffic as before the last change; ${why}`,
    );
  }
  if (unresolved) return fails(egressReady, "TargetNotResolved", problem);
  if (wanted === 0) return pending(egressReady, "NoProxiesConfigured", "NoProxiesConfigured");
  return isTrue(group, ConditionType.groupAvailable)
    ? pending(egressReady, "NotReadyToRouteTraffic", message)
    : resourcesNotReady;
}
