import { type NamedRoute, nameOf } from "@/app/named-route.ts";
import { PeerRelayPage } from "@/peer-relays/peer-relay-page.tsx";

export { generateMetadata } from "@/app/named-route.ts";

export default async function Route(route: NamedRoute) {
  return <PeerRelayPage name={await nameOf(route)} />;
}
