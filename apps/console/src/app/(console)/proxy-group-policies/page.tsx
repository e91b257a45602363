import { PoliciesPage } from "@/policies/policies-page.tsx";

export const metadata = { title: "ProxyGroupPolicies" };

export default function Route() {
  return <PoliciesPage />;
}
