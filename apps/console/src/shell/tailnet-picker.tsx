import { union } from "es-toolkit";
import { Globe } from "lucide-react";
import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { usePickedTailnet, useTailnets } from "@/api/tailnets.ts";
import { totalOf } from "@/health/status.tsx";
import { noTailnet, withQuery } from "@/kinds/routes.ts";
import { sections } from "@/kinds/sections.ts";
import { Select } from "@/ui/inputs.tsx";

const labelOf = (name: string) => (name === noTailnet ? "No tailnet" : name || "All tailnets");

export function TailnetPicker() {
  const router = useRouter();
  const pathname = usePathname();
  const search = useSearchParams();
  const picked = usePickedTailnet();
  const tailnets = useTailnets().data;
  const known = tailnets?.items.map(({ name }) => name) ?? [];
  if (tailnets && totalOf(tailnets.withoutTailnet) > 0) known.push(noTailnet);

  function pick(tailnet: string): void {
    const isPerTailnet = sections.some((section) => section.isPerTailnet && section.path === pathname);
    router.push(
      isPerTailnet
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
      options={union(["", ...known], [picked ?? ""]).map((name) => [name, labelOf(name)])}
      className="w-40 shrink-0"
    />
  );
}
