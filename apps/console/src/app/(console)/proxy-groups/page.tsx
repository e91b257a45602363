export { ProxyGroupsPage as default } from "@/proxy-groups/proxy-groups-page.tsx";

export const metadata = { title: "ProxyGroups" };
