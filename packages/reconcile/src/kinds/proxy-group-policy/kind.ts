import { ageColumn, type Kind, pageUnder } from "../../common/kind.ts";
import {
  type ProxyGroupPolicy,
  proxyGroupPolicies,
  proxyGroupPolicySchema,
} from "../../crds/proxy-group-policy.ts";

export const proxyGroupPolicyKind: Kind<ProxyGroupPolicy, "ProxyGroupPolicy", "proxyGroupPolicies"> = {
  name: "ProxyGroupPolicy",
  listName: "proxyGroupPolicies",
  resource: proxyGroupPolicies,
  isNamespaced: true,
  pageOf: pageUnder("/proxy-group-policies"),
  crd: { schema: proxyGroupPolicySchema, shortNames: ["pgp"], columns: [ageColumn] },
};
