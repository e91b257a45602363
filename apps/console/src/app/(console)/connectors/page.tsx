import { ConnectorsPage } from "@/connectors/connectors-page.tsx";

export const metadata = { title: "Connectors" };

export default function Route() {
  return <ConnectorsPage />;
}
