import { type ProxyKind, pageUnder } from "../../common/kind.ts";
import { defaultTailnet, ParentType } from "../../common/names.ts";
import { ingresses } from "../../kubernetes/resources.ts";
import type { Ingress } from "../../kubernetes/types.ts";
import { classNameOfParent } from "../../proxy/class-selection.ts";
import { tagsOf } from "../../proxy/spec.ts";

export const ingressKind: ProxyKind<Ingress, "Ingress", "ingresses"> = {
  name: "Ingress",
  listName: "ingresses",
  resource: ingresses,
  isNamespaced: true,
  pageOf: (name) => `${pageUnder("/services")(name)}?kind=Ingress`,
  parentLabels: { type: ParentType.ingress },
  isGarbageCollected: false,
  recordsDevices: false,
  classNameOf: classNameOfParent,
  tailnetOf: () => defaultTailnet,
  tagsOf,
  replicasOf: () => 1,
};
