import { OverviewPage } from "@/overview/overview-page.tsx";

export const metadata = { title: "Overview" };

export default function Route() {
  return <OverviewPage />;
}
