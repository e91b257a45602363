export { generateMetadata } from "@/app/object-metadata.ts";
export { PolicyPage as default } from "@/policies/pages.tsx";
