// An Ingress has no conditions, so those that call for attention are kept in the ledger.
import { hash } from "node:crypto";
import { z } from "zod";
import { recordType } from "../../common/record-type.ts";

/** This is looser than the CRDs' schema, since a record with an overlong message must stay readable to be replaced. */
const condition = z.object({
  type: z.string(),
  status: z.string(),
  reason: z.string(),
  message: z.string(),
  lastTransitionTime: z.string(),
  observedGeneration: z.number().optional(),
});

const schema = z.object({ ingress: z.string(), conditions: z.array(condition) });
export type IngressConditions = z.infer<typeof schema>;

export const conditionRecords = recordType({
  prefix: "_conditions.",
  version: 1,
  schema,
  // These have their own ConfigMaps, because they quote users' text, which must not be able to crowd out a claim.
  shards: "taildeck-conditions",
});

export const isConditionsKey = (key: string): boolean => key.startsWith(conditionRecords.prefix);

/** The ledger's key for an Ingress's `namespace/name`. */
export function conditionsKey(ingressKey: string): string {
  return conditionRecords.prefix + hash("sha256", ingressKey).slice(0, 24);
}

export function parseConditions(text: string | undefined): IngressConditions | undefined {
  return conditionRecords.read(text).value;
}
