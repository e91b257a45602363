export { NewClassPage as default } from "@/proxy-classes/new-page.tsx";

export const metadata = { title: "New ProxyClass" };
