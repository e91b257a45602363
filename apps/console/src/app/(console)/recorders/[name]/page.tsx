export { generateMetadata } from "@/app/object-metadata.ts";
export { RecorderPage as default } from "@/recorders/pages.tsx";
