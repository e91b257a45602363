import type { Kind } from "../../common/kind.ts";
import { ageColumn, pageUnder } from "../../common/kind.ts";
import type { ProxyGroupPolicy } from "../../crds/proxy-group-policy.ts";
import { proxyGroupPolicies, proxyGroupPolicySchema } from "../../crds/proxy-group-policy.ts";

export const proxyGroupPolicyKind: Kind<ProxyGroupPolicy, "ProxyGroupPolicy", "proxyGroupPolicies"> = {
  name: "ProxyGroupPolicy",
  listName: "proxyGroupPolicies",
  resource: proxyGroupPolicies,
  isNamespaced: true,
  pageOf: pageUnder("/proxy-group-policies"),
  crd: { schema: proxyGroupPolicySchema, shortNames: ["pgp"], columns: [ageColumn] },
};
