import { ageColumn, type ProxyKind, pageUnder, statusColumn, textColumn } from "../../common/kind.ts";
import { ConditionType, ParentType } from "../../common/names.ts";
import { type ProxyGroup, proxyGroupSchema, proxyGroups, replicaCountOf } from "../../crds/proxy-group.ts";
import { classNameOfGroup } from "../../proxy/class-selection.ts";
import { tagsInSpec, tailnetOf } from "../../proxy/spec.ts";

export const proxyGroupKind: ProxyKind<ProxyGroup, "ProxyGroup", "proxyGroups"> = {
  name: "ProxyGroup",
  listName: "proxyGroups",
  resource: proxyGroups,
  isNamespaced: false,
  pageOf: pageUnder("/proxy-groups"),
  crd: {
    schema: proxyGroupSchema,
    shortNames: ["pg"],
    columns: [
      statusColumn(ConditionType.groupReady),
      textColumn("URL", ".status.url"),
      textColumn("Type", ".spec.type"),
      ageColumn,
    ],
  },
  parentLabels: { type: ParentType.group },
  isGarbageCollected: true,
  recordsDevices: true,
  classNameOf: classNameOfGroup,
  tailnetOf,
  tagsOf: tagsInSpec,
  replicasOf: replicaCountOf,
};
