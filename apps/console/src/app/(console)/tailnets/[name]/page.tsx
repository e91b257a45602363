import { namedRoute } from "@/app/named-route.tsx";
import { TailnetPage } from "@/tailnets/tailnet-page.tsx";

export { generateMetadata } from "@/app/named-route.tsx";

export default namedRoute(TailnetPage);
