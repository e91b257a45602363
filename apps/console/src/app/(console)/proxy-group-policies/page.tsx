export { PoliciesPage as default } from "@/policies/pages.tsx";

export const metadata = { title: "ProxyGroupPolicies" };
