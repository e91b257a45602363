import { z } from "zod";
import { ConditionType, defaultLoginUrl } from "../common/names.ts";
import { conditionOf } from "../kubernetes/conditions.ts";
import { resource } from "../kubernetes/resources.ts";
import { conditions, type ObjectOf, objectSchema, tailscaleApiVersion } from "./fields.ts";

const tailnetSpec = z.object({
  credentials: z
    .object({
      secretName: z
        .string()
        .describe(
          "A Secret in the operator's namespace with client_id, and either client_secret (an OAuth client) or audience (workload identity federation).",
        ),
    })
    .describe("How the operator signs in to this tailnet."),
  loginUrl: z.string().describe("The tailnet's control server. Tailscale's own by default.").optional(),
});

export const tailnetSchema = objectSchema(
  "A tailnet other than the operator's own. A ProxyGroup joins it by naming it in spec.tailnet.",
  tailnetSpec.describe("How to reach the tailnet."),
  {
    conditions: conditions.describe("TailnetReady says whether the credentials work."),
  },
);

export type Tailnet = ObjectOf<typeof tailnetSchema>;

export const tailnets = resource<Tailnet>(tailscaleApiVersion, "Tailnet", "tailnets");

export const loginUrlOf = ({ spec }: Tailnet): string => spec.loginUrl || defaultLoginUrl;

/** Whether the operator has found that it cannot use the Tailnet. It carries on with one that is merely out of reach. */
export function isRejected(tailnet: Tailnet): boolean {
  const ready = conditionOf(tailnet, ConditionType.tailnetReady);
  return ready?.status === "False" && ready.reason !== "TailnetUnreachable";
}
