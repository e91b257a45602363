import { useParams } from "next/navigation";

/** Reads the object that the page's path names. The namespace is empty for a cluster-scoped kind. */
export function useObjectName(): { namespace: string; name: string } {
  const { namespace = "", name } = useParams<{ namespace?: string; name: string }>();
  return { namespace, name: decodeURIComponent(name) };
}
