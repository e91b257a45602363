// An Ingress has no conditions, so those that call for attention are kept in the ledger.
import { hash } from "node:crypto";
import { z } from "zod";
import { parseJson } from "../../common/json.ts";
import { conditions } from "../../crds/fields.ts";
import type { Condition } from "../../kubernetes/types.ts";

const entry = z.object({ ingress: z.string(), conditions });

const keyPrefix = "_conditions.";

export const isConditionsKey = (key: string): boolean => key.startsWith(keyPrefix);

/** The ledger's key for an Ingress's `namespace/name`. */
export function conditionsKey(ingressKey: string): string {
  return `${keyPrefix}${hash("sha256", ingressKey).slice(0, 24)}`;
}

export function parseConditions(
  text: string | undefined,
): { ingress: string; conditions: Condition[] } | undefined {
  return parseJson(text, entry);
}
