import { range } from "es-toolkit";
import type { ObjectMeta, StringMap } from "../kubernetes/types.ts";
import { defaultTailnet } from "../names.ts";
import { groupParent, parentLabels } from "../proxy/parent.ts";
import type { ProxyGroup } from "../schemas/proxy-group.ts";

export const replicaCountOf = (group: ProxyGroup): number => group.spec.replicas ?? 2;
export const ordinalsOf = (group: ProxyGroup): number[] => range(replicaCountOf(group));
export const tailnetOf = (group: ProxyGroup): string => group.spec.tailnet ?? defaultTailnet;

/** A replica's Pod and its state Secret share this name. */
export const replicaName = (group: ProxyGroup, ordinal: number): string =>
  `${group.metadata.name}-${ordinal}`;
export const configSecretName = (group: ProxyGroup, ordinal: number): string =>
  `${replicaName(group, ordinal)}-config`;
export const configMapName = (group: ProxyGroup): string =>
  `${group.metadata.name}-${group.spec.type}-config`;

export function childMetadata(
  group: ProxyGroup,
  namespace: string,
  name = group.metadata.name,
  labels: StringMap = {},
): ObjectMeta {
  const { name: groupName, uid = "" } = group.metadata;
  return {
    name,
    namespace,
    labels: { ...parentLabels(groupParent(groupName)), ...labels },
    ownerReferences: [
      {
        apiVersion: "tailscale.com/v1alpha1",
        kind: "ProxyGroup",
        name: groupName,
        uid,
        controller: true,
        blockOwnerDeletion: true,
      },
    ],
  };
}
