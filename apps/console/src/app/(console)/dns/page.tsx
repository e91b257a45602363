export { DnsPage as default } from "@/dns/dns-page.tsx";

export const metadata = { title: "DNS" };
