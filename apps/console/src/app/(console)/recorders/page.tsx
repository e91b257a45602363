import { RecordersPage } from "@/recorders/recorders-page.tsx";

export const metadata = { title: "Recorders" };

export default function Route() {
  return <RecordersPage />;
}
