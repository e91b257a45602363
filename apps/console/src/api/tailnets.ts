import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { api } from "./client.ts";

export const useTailnets = () => useQuery(api.tailnets.list.queryOptions({ limit: 1000 }));

/** Returns the picked tailnet. As in the API, "default" means "(default)" unless a Tailnet has that name. */
export function usePickedTailnet(): string | undefined {
  const asked = useSearchParams().get("tailnet") || undefined;
  const tailnets = useTailnets().data?.items ?? [];
  const isShorthand = asked === "default" && !tailnets.some(({ name }) => name === asked);
  return (isShorthand && tailnets.find(({ isDefault }) => isDefault)?.name) || asked;
}
