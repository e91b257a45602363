export { generateMetadata } from "@/app/object-metadata.ts";
export { ServicePage as default } from "@/services/service-page.tsx";
