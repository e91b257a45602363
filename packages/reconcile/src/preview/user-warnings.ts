import { type Finding, podPath } from "../class/problem.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import type { ProxyGroup } from "../crds/proxy-group.ts";
import { classViolation } from "../kinds/proxy-group/validate.ts";
import { classNameInSpec, classNameOfGroup } from "../proxy/class-selection.ts";
import { isApiServerGroup } from "../proxy/group/api-server.ts";
import type { StandaloneProxy } from "../proxy/standalone/proxy.ts";
import { canServeMetrics, runsInUserspace } from "../proxy/standalone/stateful-set.ts";
import type { ObservedCluster } from "./preview.ts";
import { live, standaloneUsersOfClass } from "./users.ts";

// For each sort of user, the reasons of the warnings that do not concern it.

const mootForRelay = ["CannotForward", "DebugPortOpen", "PriorityClassErased"];

function mootForGroup(group: ProxyGroup): string[] {
  return ["PriorityClassErased", ...(isApiServerGroup(group) ? ["CannotForward", "WrongImage"] : [])];
}

function mootForStandalone(proxy: StandaloneProxy | undefined): string[] {
  if (!proxy) return [];
  return [
    ...(runsInUserspace(proxy) ? ["CannotForward"] : []),
    ...(canServeMetrics(proxy) ? [] : ["DebugPortOpen"]),
  ];
}

function invalidForApiServer(group: ProxyGroup, proxyClass: ProxyClass): Finding[] {
  const violation = isApiServerGroup(group) && classViolation(group, proxyClass);
  const message = `The ProxyGroup "${group.metadata.name}" becomes invalid and stays as it is: ${violation}. Give it a class of its own.`;
  return violation ? [{ field: [...podPath], reason: "InvalidForAPIServer", message }] : [];
}

/** A class's warnings, less those that concern none of its users. A class without users keeps them all. */
export function warningsForUsers(
  warnings: Finding[],
  proxyClass: ProxyClass,
  cluster: ObservedCluster,
): Finding[] {
  const { name } = proxyClass.metadata;
  const { settings } = cluster;
  const groups = live(cluster.proxyGroups).filter(
    (group) => classNameOfGroup(group, settings ?? {}) === name,
  );
  const broken = groups.flatMap((group) => invalidForApiServer(group, proxyClass));
  if (warnings.length === 0) return broken;

  const moot = [
    ...groups.map(mootForGroup),
    ...live(cluster.peerRelays)
      .filter((relay) => classNameInSpec(relay) === name)
      .map(() => mootForRelay),
    ...standaloneUsersOfClass(name, cluster).map(({ proxyFor }) =>
      mootForStandalone(settings && proxyFor(settings)),
    ),
  ];
  const concernsAUser = ({ reason }: Finding) =>
    moot.length === 0 || moot.some((reasons) => !reasons.includes(reason));
  return [...broken, ...warnings.filter(concernsAUser)];
}
