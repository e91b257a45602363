import { type NamedRoute, nameOf } from "@/app/named-route.ts";
import { EditPage } from "@/proxy-classes/edit-page.tsx";

export { generateMetadata } from "@/app/named-route.ts";

export default async function Route(route: NamedRoute) {
  return <EditPage name={await nameOf(route)} />;
}
