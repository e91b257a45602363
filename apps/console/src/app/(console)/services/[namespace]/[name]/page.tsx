import { ServicePage } from "@/services/service-page.tsx";

export { generateMetadata } from "@/app/named-route.ts";

interface ServiceRoute {
  params: Promise<{ namespace: string; name: string }>;
  searchParams: Promise<{ kind?: string }>;
}

export default async function Route({ params, searchParams }: ServiceRoute) {
  const { kind } = await searchParams;
  return <ServicePage kind={kind === "Ingress" ? kind : "Service"} {...(await params)} />;
}
