// Tailscale's operator labels none of its ValidatingAdmissionPolicies, so they are known by their messages.

import { uniq } from "es-toolkit";
import { Annotation } from "../common/names.ts";
import { hasOwnLabel } from "../kinds/proxy-group-policy/admission.ts";
import type { AdmissionPolicy } from "../kubernetes/types.ts";

const allowsNone = `Annotation "${Annotation.proxyGroup}" cannot be used on this resource in this namespace`;
const allowsSome = `If set, annotation "${Annotation.proxyGroup}" must be one of [`;

function groupsIn(message = ""): string[] | undefined {
  if (message === allowsNone) return [];
  return message.startsWith(allowsSome) ? message.slice(allowsSome.length, -1).split(", ") : undefined;
}

/** The ProxyGroups that a policy of Tailscale's operator allows. This is undefined if its rules do not agree. */
export function officialGroupsOf({ spec }: AdmissionPolicy): string[] | undefined {
  const messages = uniq((spec.validations ?? []).map(({ message }) => message));
  return messages.length === 1 ? groupsIn(messages[0]) : undefined;
}

/** Whether either operator wrote the policy. */
export function isGenerated(policy: AdmissionPolicy): boolean {
  return hasOwnLabel(policy) || (policy.spec.validations?.some(({ message }) => groupsIn(message)) ?? false);
}
