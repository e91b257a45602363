import { type NamedRoute, nameOf } from "@/app/named-route.ts";
import { ProxyPage } from "@/proxies/proxy-page.tsx";

export { generateMetadata } from "@/app/named-route.ts";

export default async function Route(route: NamedRoute) {
  return <ProxyPage name={await nameOf(route)} />;
}
