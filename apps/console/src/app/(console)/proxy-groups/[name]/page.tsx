import { namedRoute } from "@/app/named-route.tsx";
import { ProxyGroupPage } from "@/proxy-groups/proxy-group-page.tsx";

export { generateMetadata } from "@/app/named-route.tsx";

export default namedRoute(ProxyGroupPage);
