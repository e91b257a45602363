export { PeerRelaysPage as default } from "@/peer-relays/pages.tsx";

export const metadata = { title: "PeerRelays" };
