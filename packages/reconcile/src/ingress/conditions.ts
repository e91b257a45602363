// An Ingress has no conditions, so those that call for attention are kept in the ledger.
import { hash } from "node:crypto";
import { z } from "zod";
import { parseJson } from "../json.ts";
import type { Condition } from "../kubernetes/types.ts";
import { conditions } from "../schemas/fields.ts";

const entry = z.object({ ingress: z.string(), conditions });

/** The ledger's key for an Ingress's `namespace/name`. */
export function conditionsKey(ingressKey: string): string {
  return `_conditions.${hash("sha256", ingressKey).slice(0, 24)}`;
}

export function parseConditions(
  text: string | undefined,
): { ingress: string; conditions: Condition[] } | undefined {
  return parseJson(text, entry);
}
