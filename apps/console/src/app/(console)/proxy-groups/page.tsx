export { ProxyGroupsPage as default } from "@/proxy-groups/pages.tsx";

export const metadata = { title: "ProxyGroups" };
