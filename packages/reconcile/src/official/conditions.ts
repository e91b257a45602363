// Tailscale's operator tells some failures apart only in its messages. This is the one place that reads them.

import { type CauseReason, causeCondition, causeTypeOf } from "../common/cause.ts";
import { ConditionType } from "../common/names.ts";
import { connectorReady } from "../kinds/connector/kind.ts";
import { apiServerValid } from "../kinds/proxy-group/api-server/status.ts";
import type { HasConditions } from "../kubernetes/conditions.ts";
import type { Condition } from "../kubernetes/types.ts";

const awaitsClass =
  /(?:^|: )(?:error verifying ProxyClass for \w+:|ProxyClass \S+ specified for the \w+, but)/;
const lacksAuthAccount = /used for the API server proxy in auth mode does not exist/;
const isTaken =
  /^error ensuring (?:exclusive )?ownership of Tailscale Service \S+: (.*?)(?:\. To proceed.*)?$/s;

/** The first row that matches a condition gives its cause. A pattern's group is the cause's message. */
const patterns: [type: string, RegExp, CauseReason][] = [
  [ConditionType.proxyReady, awaitsClass, "ClassNotReady"],
  [ConditionType.proxyReady, /^unable to provision proxy resources: invalid config/, "ProvisioningFailed"],
  [connectorReady, awaitsClass, "ClassNotReady"],
  [ConditionType.groupReady, lacksAuthAccount, "AuthAccountMissing"],
  // It may refuse a group by a rule that the plan does not have.
  [ConditionType.groupReady, /^invalid ProxyGroup spec/, "ProvisioningFailed"],
  [ConditionType.haServiceValid, isTaken, "NameTaken"],
  [apiServerValid, isTaken, "NameTaken"],
  // Until it knows better, the operator repeats the reason as the message.
  [ConditionType.egressConfigured, /^(?!ConfigurationFailed|waiting)/, "ProvisioningFailed"],
];

function causeOf({ type, status, message, lastTransitionTime }: Condition): Condition[] {
  if (status !== "False") return [];
  for (const [matching, pattern, reason] of patterns) {
    const match = matching === type && message.match(pattern);
    if (match) return [{ ...causeCondition(type, { reason, message: match[1] }), lastTransitionTime }];
  }
  return [];
}

/** Returns the object with the causes that Taildeck would have written. Those left from before going back are dropped. */
export function withOfficialCauses<T extends HasConditions>(object: T): T {
  const stored = object.status?.conditions ?? [];
  const current = stored.filter(({ type }) => !type.endsWith(causeTypeOf("")));
  const causes = current.flatMap(causeOf);
  if (causes.length === 0 && current.length === stored.length) return object;
  return { ...object, status: { ...object.status, conditions: [...current, ...causes] } };
}
