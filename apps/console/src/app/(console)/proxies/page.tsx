import { ProxiesPage } from "@/proxies/proxies-page.tsx";

export const metadata = { title: "Proxies" };

export default function Route() {
  return <ProxiesPage />;
}
