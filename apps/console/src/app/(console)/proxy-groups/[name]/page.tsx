import { type NamedRoute, nameOf } from "@/app/named-route.ts";
import { ProxyGroupPage } from "@/proxy-groups/proxy-group-page.tsx";

export { generateMetadata } from "@/app/named-route.ts";

export default async function Route(route: NamedRoute) {
  return <ProxyGroupPage name={await nameOf(route)} />;
}
