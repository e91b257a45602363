export { OverviewPage as default } from "@/overview/overview-page.tsx";

export const metadata = { title: "Overview" };
