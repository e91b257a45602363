import { type NamedRoute, nameOf } from "@/app/named-route.ts";
import { ConnectorPage } from "@/connectors/connector-page.tsx";

export { generateMetadata } from "@/app/named-route.ts";

export default async function Route(route: NamedRoute) {
  return <ConnectorPage name={await nameOf(route)} />;
}
