import { type NamedRoute, nameOf } from "@/app/named-route.ts";
import { TailnetPage } from "@/tailnets/tailnet-page.tsx";

export { generateMetadata } from "@/app/named-route.ts";

export default async function Route(route: NamedRoute) {
  return <TailnetPage name={await nameOf(route)} />;
}
