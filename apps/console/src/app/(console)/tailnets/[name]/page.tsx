export { generateMetadata } from "@/app/object-metadata.ts";
export { TailnetPage as default } from "@/tailnets/pages.tsx";
