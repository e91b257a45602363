export { TailnetsPage as default } from "@/tailnets/pages.tsx";

export const metadata = { title: "Tailnets" };
