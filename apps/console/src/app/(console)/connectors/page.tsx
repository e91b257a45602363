export { ConnectorsPage as default } from "@/connectors/pages.tsx";

export const metadata = { title: "Connectors" };
