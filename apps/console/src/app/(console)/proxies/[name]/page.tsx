import { namedRoute } from "@/app/named-route.tsx";
import { ProxyPage } from "@/proxies/proxy-page.tsx";

export { generateMetadata } from "@/app/named-route.tsx";

export default namedRoute(ProxyPage);
