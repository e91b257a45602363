export { generateMetadata } from "@/app/object-metadata.ts";
export { ConnectorPage as default } from "@/connectors/pages.tsx";
