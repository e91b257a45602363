import { type ProxyGroup, proxyGroups, replicaCountOf } from "../../crds/proxy-group.ts";
import type { ObjectMeta, StringMap } from "../../kubernetes/types.ts";
import { controlledBy } from "../children.ts";
import type { Layout } from "../layout.ts";
import { groupParent, parentLabels } from "../parent.ts";
import { authProxyAccount, impersonates } from "./api-server.ts";

/** A replica's Pod and its state Secret share this name. */
export const replicaName = (group: ProxyGroup, ordinal: number): string =>
  `${group.metadata.name}-${ordinal}`;
export const configMapName = (group: ProxyGroup): string =>
  `${group.metadata.name}-${group.spec.type}-config`;

export const accountOf = (group: ProxyGroup): string =>
  impersonates(group) ? authProxyAccount : group.metadata.name;

export function childMetadata(
  group: ProxyGroup,
  namespace: string,
  name = group.metadata.name,
  labels: StringMap = {},
): ObjectMeta {
  return {
    name,
    namespace,
    labels: { ...parentLabels(groupParent(group.metadata.name)), ...labels },
    ownerReferences: controlledBy(proxyGroups, group),
  };
}

export function groupLayout(group: ProxyGroup, namespace: string): Layout {
  return {
    parent: groupParent(group.metadata.name),
    name: group.metadata.name,
    wanted: replicaCountOf(group),
    configName: (ordinal) => `${replicaName(group, ordinal)}-config`,
    metadataOf: (name, more) => childMetadata(group, namespace, name, more),
  };
}
