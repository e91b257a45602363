import { namedRoute } from "@/app/named-route.tsx";
import { PeerRelayPage } from "@/peer-relays/pages.tsx";

export { generateMetadata } from "@/app/named-route.tsx";

export default namedRoute(PeerRelayPage);
