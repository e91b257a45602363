import { isApiServerGroup } from "../api-server/names.ts";
import { classNameInSpec, classNameOfGroup } from "../proxy/class-selection.ts";
import { type Finding, podPath } from "../proxy-class/problem.ts";
import { classViolation } from "../proxy-group/validate.ts";
import type { ProxyClass } from "../schemas/proxy-class.ts";
import type { ObservedCluster } from "./preview.ts";
import { live, usersOfClass } from "./users.ts";

/** A class's warnings as they stand, given the kube-apiserver groups and PeerRelays that use it. */
export function warningsForUsers(
  warnings: Finding[],
  proxyClass: ProxyClass,
  cluster: ObservedCluster,
): Finding[] {
  const { name } = proxyClass.metadata;
  const groups = live(cluster.proxyGroups).filter(
    (group) => isApiServerGroup(group) && classNameOfGroup(group, cluster.settings ?? {}) === name,
  );
  const relays = live(cluster.peerRelays).filter((relay) => classNameInSpec(relay) === name);
  if (groups.length + relays.length === 0) return warnings;
  const broken = groups.flatMap((group): Finding[] => {
    const violation = classViolation(group, proxyClass);
    const message = `The ProxyGroup "${group.metadata.name}" becomes invalid and stays as it is: ${violation}. Give it a class of its own.`;
    return violation ? [{ field: [...podPath], reason: "InvalidForAPIServer", message }] : [];
  });
  if (usersOfClass(name, cluster).length > groups.length + relays.length) return [...broken, ...warnings];
  // Neither kind forwards packets, but a relay does run the usual image.
  const moot = relays.length > 0 ? ["CannotForward"] : ["CannotForward", "WrongImage"];
  return [...broken, ...warnings.filter(({ reason }) => !moot.includes(reason))];
}
