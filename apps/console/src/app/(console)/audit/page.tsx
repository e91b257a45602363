export { AuditPage as default } from "@/audit/audit-page.tsx";

export const metadata = { title: "Audit log" };
