import { DnsPage } from "@/dns/dns-page.tsx";

export const metadata = { title: "DNS" };

export default function Route() {
  return <DnsPage />;
}
