export { TailnetsPage as default } from "@/tailnets/tailnets-page.tsx";

export const metadata = { title: "Tailnets" };
