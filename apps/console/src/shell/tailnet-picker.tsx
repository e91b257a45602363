import { useQuery } from "@tanstack/react-query";
import { union } from "es-toolkit";
import { Globe } from "lucide-react";
import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { api } from "@/api/client.ts";
import { withQuery } from "@/routes.ts";
import { Select } from "@/ui/inputs.tsx";
import { sections } from "./sections.ts";

/** The tailnet that the picker has narrowed the page to. */
export function useTailnet(): string | undefined {
  return useSearchParams().get("tailnet") || undefined;
}

export function TailnetPicker() {
  const router = useRouter();
  const pathname = usePathname();
  const search = useSearchParams();
  const picked = useTailnet();
  const known = useQuery(api.tailnets.list.queryOptions({})).data?.items.map(({ name }) => name) ?? [];

  function pick(tailnet: string): void {
    const scoped = Object.values(sections).some((section) => section.scoped && section.path === pathname);
    router.push(
      scoped
        ? withQuery(pathname, { ...Object.fromEntries(search), tailnet, page: null })
        : withQuery("/", { tailnet }),
    );
  }

  return (
    <Select
      aria-label="Tailnet"
      icon={Globe}
      value={picked ?? ""}
      onChange={(event) => pick(event.target.value)}
      className="w-40 shrink-0"
    >
      <option value="">All tailnets</option>
      {union(known, picked ? [picked] : []).map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  );
}
