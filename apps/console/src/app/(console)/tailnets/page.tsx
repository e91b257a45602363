import { TailnetsPage } from "@/tailnets/tailnets-page.tsx";

export const metadata = { title: "Tailnets" };

export default function Route() {
  return <TailnetsPage />;
}
