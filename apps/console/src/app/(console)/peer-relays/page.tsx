import { PeerRelaysPage } from "@/peer-relays/peer-relays-page.tsx";

export const metadata = { title: "PeerRelays" };

export default function Route() {
  return <PeerRelaysPage />;
}
