import { ListPage } from "@/proxy-classes/list-page.tsx";

export const metadata = { title: "ProxyClasses" };

export default function Route() {
  return <ListPage />;
}
