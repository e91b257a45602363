import { namedRoute } from "@/app/named-route.tsx";
import { ConnectorPage } from "@/connectors/pages.tsx";

export { generateMetadata } from "@/app/named-route.tsx";

export default namedRoute(ConnectorPage);
