import { z } from "zod";
import { optionalResource } from "../kubernetes/resources.ts";
import { conditions, type ObjectOf, objectFields, objectSchema, tailscaleApiVersion } from "./fields.ts";

const proxyGroupPolicySpec = z
  .object({
    ingress: z
      .array(z.string())
      .describe(
        "The ProxyGroups on which this namespace may expose Services and Ingresses. Without any, it may use none.",
      ),
    egress: z
      .array(z.string())
      .describe(
        "The ProxyGroups through which this namespace's Services may reach a tailnet. Without any, they may use none.",
      ),
  })
  .partial();

export const proxyGroupPolicySchema = objectSchema(
  "Limits the ProxyGroups that a namespace may name in the annotation tailscale.com/proxy-group. A namespace's policies add up, and one without any may name every group.",
  proxyGroupPolicySpec.describe("What the namespace may use."),
  {
    conditions: conditions.describe(
      "ProxyGroupPolicyReady says whether the admission rules have been written.",
    ),
  },
  { metadata: objectFields.metadata.unwrap() },
);

export type ProxyGroupPolicy = ObjectOf<typeof proxyGroupPolicySchema>;

export const proxyGroupPolicies = optionalResource<ProxyGroupPolicy>(
  tailscaleApiVersion,
  "ProxyGroupPolicy",
  "proxygrouppolicies",
);
