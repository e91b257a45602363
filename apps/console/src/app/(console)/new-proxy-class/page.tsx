import { NewPage } from "@/proxy-classes/new-page.tsx";

export const metadata = { title: "New ProxyClass" };

export default function Route() {
  return <NewPage />;
}
