import { isApiServerGroup } from "../api-server/names.ts";
import { classNameOfGroup } from "../proxy/class-selection.ts";
import { type Finding, podPath } from "../proxy-class/problem.ts";
import { classViolation } from "../proxy-group/validate.ts";
import type { ProxyClass } from "../schemas/proxy-class.ts";
import type { ObservedCluster } from "./preview.ts";
import { live, usersOfClass } from "./users.ts";

/** These hold only for proxies that forward packets. */
const aboutForwarding = ["WrongImage", "CannotForward"];

/** A class's warnings as they stand, given the kube-apiserver groups that use it. */
export function withApiServers(
  warnings: Finding[],
  proxyClass: ProxyClass,
  cluster: ObservedCluster,
): Finding[] {
  const { name } = proxyClass.metadata;
  const groups = live(cluster.proxyGroups).filter(
    (group) => isApiServerGroup(group) && classNameOfGroup(group, cluster.settings ?? {}) === name,
  );
  if (groups.length === 0) return warnings;
  const broken = groups.flatMap((group): Finding[] => {
    const violation = classViolation(group, proxyClass);
    const message = `The ProxyGroup "${group.metadata.name}" becomes invalid and stays as it is: ${violation}. Give it a class of its own.`;
    return violation ? [{ field: [...podPath], reason: "InvalidForAPIServer", message }] : [];
  });
  const hasOtherUsers = usersOfClass(name, cluster).length > groups.length;
  return [...broken, ...warnings.filter(({ reason }) => hasOtherUsers || !aboutForwarding.includes(reason))];
}
