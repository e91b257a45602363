import { ageColumn, type Kind, pageUnder, statusColumn } from "../../common/kind.ts";
import { ConditionType } from "../../common/names.ts";
import { type ProxyClass, proxyClasses, proxyClassSchema } from "../../crds/proxy-class.ts";

export const proxyClassKind: Kind<ProxyClass, "ProxyClass", "proxyClasses"> = {
  name: "ProxyClass",
  listName: "proxyClasses",
  resource: proxyClasses,
  isNamespaced: false,
  pageOf: pageUnder("/proxy-classes"),
  crd: { schema: proxyClassSchema, columns: [statusColumn(ConditionType.proxyClassReady), ageColumn] },
};
