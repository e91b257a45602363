import { AuditPage } from "@/audit/audit-page.tsx";

export const metadata = { title: "Audit log" };

export default function Route() {
  return <AuditPage />;
}
