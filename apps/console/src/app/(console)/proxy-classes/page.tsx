export { ProxyClassesPage as default } from "@/proxy-classes/list-page.tsx";

export const metadata = { title: "ProxyClasses" };
