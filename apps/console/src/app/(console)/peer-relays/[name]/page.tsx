export { generateMetadata } from "@/app/object-metadata.ts";
export { PeerRelayPage as default } from "@/peer-relays/pages.tsx";
