export { generateMetadata } from "@/app/object-metadata.ts";
export { ProxyPage as default } from "@/proxies/pages.tsx";
