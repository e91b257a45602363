export { ServicesPage as default } from "@/services/services-page.tsx";

export const metadata = { title: "Services" };
