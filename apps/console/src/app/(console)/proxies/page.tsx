export { ProxiesPage as default } from "@/proxies/pages.tsx";

export const metadata = { title: "Proxies" };
