import { admissionRule, allowedGroup, health } from "@taildeck/reconcile/browser";
import { z } from "zod";
import { instant, objectReference } from "./common.ts";

export const policyRow = z.object({
  namespace: z.string(),
  name: z.string(),
  uid: z.string(),
  health,
  enforced: z
    .boolean()
    .nullable()
    .describe("Whether admission follows the namespace's policies; null if unknown."),
  ingress: z.array(z.string()).describe("As in its own spec."),
  egress: z.array(z.string()).describe("As in its own spec."),
  createdAt: instant,
});
export type PolicyRow = z.infer<typeof policyRow>;

export const policyDetail = policyRow.extend({
  groups: z.array(allowedGroup).describe("What all of the namespace's policies allow together."),
  rules: z.array(admissionRule),
  violations: z
    .array(objectReference.extend({ proxyGroup: z.string() }))
    .describe("Services and Ingresses that name another group, if you may list them; at most 100."),
});
export type PolicyDetail = z.infer<typeof policyDetail>;
