import { hash } from "node:crypto";
import { proxyClassJson } from "@taildeck/reconcile/class/yaml";
import type { ProxyClass } from "@taildeck/reconcile/crds";
import type { ObjectReference } from "@taildeck/reconcile/kubernetes";
import type { Preview } from "@taildeck/reconcile/preview";
import { uniq } from "es-toolkit";
import { type PlanContext, usersOf } from "./plan.ts";

const sorted = (references: ObjectReference[]) =>
  references.map(({ kind, namespace, name }) => `${kind}/${namespace}/${name}`).sort();

/**
 * A digest of what a preview promises about one class. It is the same whatever other classes the file contains.
 * `draft` is the class as it was sent, because admission may add something new, such as a time, at each dry run.
 */
export function planHashOf(
  { observer }: PlanContext,
  draft: ProxyClass,
  live: ProxyClass | undefined,
  { affected, warnings }: Preview,
): string {
  const { name } = draft.metadata;
  const promised = {
    saves: proxyClassJson(draft),
    replaces: live && proxyClassJson(live),
    // A user counts before it has a proxy, because the operator may be creating one at this moment.
    users: sorted(usersOf(observer, name)),
    affected: affected
      .filter(({ proxyClass }) => proxyClass === name)
      .map((proxy) => [proxy.name, proxy.restarts, proxy.replicas, sorted(proxy.interrupts)]),
    warnings: uniq(
      warnings.filter(({ proxyClass }) => proxyClass === name).map(({ reason }) => reason),
    ).sort(),
  };
  return hash("sha256", JSON.stringify(promised), "base64url");
}
