export { ProxiesPage as default } from "@/proxies/proxies-page.tsx";

export const metadata = { title: "Proxies" };
