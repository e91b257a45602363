import { PolicyPage } from "@/policies/pages.tsx";

export { generateMetadata } from "@/app/named-route.tsx";

export default async function Route({ params }: { params: Promise<{ namespace: string; name: string }> }) {
  return <PolicyPage {...(await params)} />;
}
