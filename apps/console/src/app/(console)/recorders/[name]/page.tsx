import { type NamedRoute, nameOf } from "@/app/named-route.ts";
import { RecorderPage } from "@/recorders/recorder-page.tsx";

export { generateMetadata } from "@/app/named-route.ts";

export default async function Route(route: NamedRoute) {
  return <RecorderPage name={await nameOf(route)} />;
}
