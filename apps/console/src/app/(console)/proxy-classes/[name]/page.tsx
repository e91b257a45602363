export { generateMetadata } from "@/app/object-metadata.ts";
export { ClassPage as default } from "@/proxy-classes/class-page.tsx";
