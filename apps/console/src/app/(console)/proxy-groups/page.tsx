import { ProxyGroupsPage } from "@/proxy-groups/proxy-groups-page.tsx";

export const metadata = { title: "ProxyGroups" };

export default function Route() {
  return <ProxyGroupsPage />;
}
