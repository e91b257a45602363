export { generateMetadata } from "@/app/object-metadata.ts";
export { ProxyGroupPage as default } from "@/proxy-groups/proxy-group-page.tsx";
