import { listedKind } from "@taildeck/observer/views";
import { health } from "@taildeck/reconcile/browser";
import { z } from "zod";

export const searchResult = z.object({
  kind: listedKind,
  namespace: z.string().optional(),
  name: z.string(),
  health: health.pick({ status: true, reason: true }).optional(),
  isExact: z
    .boolean()
    .describe("Whether the query is the whole of its name, or of a name or address that leads to it."),
});
export type SearchResult = z.infer<typeof searchResult>;
