import { useQuery } from "@tanstack/react-query";
import { union } from "es-toolkit";
import { Globe } from "lucide-react";
import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { api } from "@/api/client.ts";
import { totalOf } from "@/health/status.tsx";
import { noTailnet, withQuery } from "@/routes.ts";
import { Select } from "@/ui/inputs.tsx";
import { sections } from "./sections.ts";

const useTailnets = () => useQuery(api.tailnets.list.queryOptions({ limit: 1000 })).data;

/** The tailnet that the picker has narrowed the page to. As in the API, "default" stands for "(default)" unless a Tailnet has that name. */
export function useTailnet(): string | undefined {
  const asked = useSearchParams().get("tailnet") || undefined;
  const tailnets = useTailnets()?.items ?? [];
  const isShorthand = asked === "default" && !tailnets.some(({ name }) => name === asked);
  return (isShorthand && tailnets.find(({ isDefault }) => isDefault)?.name) || asked;
}

export function TailnetPicker() {
  const router = useRouter();
  const pathname = usePathname();
  const search = useSearchParams();
  const picked = useTailnet();
  const tailnets = useTailnets();
  const known = tailnets?.items.map(({ name }) => name) ?? [];
  if (tailnets && totalOf(tailnets.withoutTailnet) > 0) known.push(noTailnet);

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
        <option key={name} value={name}>
          {name === noTailnet ? "No tailnet" : name}
        </option>
      ))}
    </Select>
  );
}
