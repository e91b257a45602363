import { type ProxyKind, pageUnder } from "../../common/kind.ts";
import { defaultTailnet, ParentType } from "../../common/names.ts";
import { services } from "../../kubernetes/resources.ts";
import type { Service } from "../../kubernetes/types.ts";
import { classNameOfParent } from "../../proxy/class-selection.ts";
import { tagsOf } from "../../proxy/spec.ts";

export const serviceKind: ProxyKind<Service, "Service", "services"> = {
  name: "Service",
  listName: "services",
  resource: services,
  isNamespaced: true,
  pageOf: pageUnder("/services"),
  parentLabels: { type: ParentType.service },
  isGarbageCollected: false,
  recordsDevices: false,
  classNameOf: classNameOfParent,
  tailnetOf: () => defaultTailnet,
  tagsOf,
  replicasOf: () => 1,
};
