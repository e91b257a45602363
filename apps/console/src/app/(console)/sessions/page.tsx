import { SessionsPage } from "@/session/sessions-page.tsx";

export const metadata = { title: "Sessions" };

export default function Route() {
  return <SessionsPage />;
}
