import { type NamedRoute, nameOf } from "@/app/named-route.ts";
import { ClassPage } from "@/proxy-classes/class-page.tsx";

export { generateMetadata } from "@/app/named-route.ts";

export default async function Route(route: NamedRoute) {
  return <ClassPage name={await nameOf(route)} />;
}
