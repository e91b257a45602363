import { isServiceKind } from "@/kinds/table.ts";
import { ServicePage } from "@/services/service-page.tsx";

export { generateMetadata } from "@/app/named-route.tsx";

interface ServiceRoute {
  params: Promise<{ namespace: string; name: string }>;
  searchParams: Promise<{ kind?: string }>;
}

export default async function Route({ params, searchParams }: ServiceRoute) {
  const { kind } = await searchParams;
  // The URL of a Service has no `kind`.
  return <ServicePage kind={isServiceKind(kind) ? kind : "Service"} {...(await params)} />;
}
