export { generateMetadata } from "@/app/object-metadata.ts";
export { ProxyGroupPage as default } from "@/proxy-groups/pages.tsx";
