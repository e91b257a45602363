export { SessionsPage as default } from "@/session/sessions-page.tsx";

export const metadata = { title: "Sessions" };
