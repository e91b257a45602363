// Tells from Kubernetes' own words, which the operator quotes, what refused one of its writes.

import type { Condition } from "../kubernetes/types.ts";
import { down, type Finding, quoted } from "./finding.ts";

/** Each fix takes the name that its pattern captures from the API server's message. */
const refusers: [RegExp, (name: string) => string][] = [
  [
    /(?:exceeded|failed|insufficient) quota: ([\w.-]+)/,
    (name) => `Raise the ResourceQuota ${name} in the operator's namespace, or free some of what it counts.`,
  ],
  [
    /ValidatingAdmissionPolicy '([\w.-]+)'/,
    (name) =>
      `Meet the ValidatingAdmissionPolicy ${name}, or exempt the operator's namespace in its binding.`,
  ],
  [
    /admission webhook "([\w.-]+)" denied/,
    (name) =>
      `Meet the policy behind the admission webhook ${name}, or exempt the operator's namespace from it.`,
  ],
  [
    /failed calling webhook "([\w.-]+)"/,
    (name) => `Bring the admission webhook ${name} back, or exempt the operator's namespace from it.`,
  ],
  [
    /violates PodSecurity "([\w.:-]+)"/,
    (level) => `Allow more than the Pod Security level ${level} in the operator's namespace.`,
  ],
  [/is forbidden: [Uu]ser "([\w.:-]+)"/, (user) => `Give ${user} the roles of the Helm chart again.`],
];

/** Returns the fix for a refusal by Kubernetes, or undefined if the message quotes none. */
export function clusterRefusalFix(message: string): string | undefined {
  for (const [pattern, fix] of refusers) {
    const name = message.match(pattern)?.[1];
    if (name) return fix(name);
  }
  return / is (forbidden|invalid): /.test(message)
    ? "Remove the cause that the Kubernetes API server names."
    : undefined;
}

/** Explains the condition in which the operator reports that it could not create what `subject` needs. */
export function provisioningFinding(
  subject: string,
  failure: Condition | undefined,
  otherwise = "If the tailnet refused, check that the operator's credentials have the auth_keys scope and own the tags asked for (tagOwners in the tailnet policy).",
): Finding | undefined {
  if (!failure) return undefined;
  return down({
    reason: "ProvisioningFailed",
    message: `The operator cannot set up ${subject}: ${quoted(failure.message)}`,
    fix: `${clusterRefusalFix(failure.message) ?? otherwise} The operator keeps trying.`,
    since: failure.lastTransitionTime,
  });
}
