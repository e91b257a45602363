export { generateMetadata } from "@/app/object-metadata.ts";
export { EditClassPage as default } from "@/proxy-classes/edit-page.tsx";
