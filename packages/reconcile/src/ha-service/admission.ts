import { isDeleting, keyOf } from "../kubernetes/objects.ts";
import type { Service } from "../kubernetes/types.ts";
import { tailnetOf } from "../proxy-group/names.ts";
import type { ReportedCondition } from "../report.ts";
import type { ProxyGroup } from "../schemas/proxy-group.ts";
import { hostnameOf, intentOf, tailscaleServiceNameOf } from "../service/intent.ts";
import { serviceViolations } from "../service/validate.ts";
import { type Claim, claimKey } from "./claims.ts";
import { groupNotFound, invalidHaService } from "./status.ts";
import type { HaView } from "./view.ts";

export type Admission =
  | { verdict: "refused"; condition: ReportedCondition }
  /** `giveUp` is the claim that must go first, when two Services swap names. */
  | { verdict: "waiting"; holder: string; giveUp?: Claim }
  | { verdict: "admitted"; group: ProxyGroup; claim?: Claim };

function askedGroupOf(service: Service, view: HaView): ProxyGroup | undefined {
  const intent = intentOf(service, view.settings);
  return intent.mode === "haIngress" ? view.group(intent.group) : undefined;
}

/** Another Service that wants the name on this tailnet. One whose group is missing may turn out to. */
function rivalOf(service: Service, tailnet: string, view: HaView): string | undefined {
  return view
    .servicesAskingFor(tailscaleServiceNameOf(service))
    .filter((other) => other.metadata.uid !== service.metadata.uid && !isDeleting(other))
    .filter((other) => {
      const group = askedGroupOf(other, view);
      return !group || tailnetOf(group) === tailnet;
    })
    .map(({ metadata }) => keyOf(metadata))
    .sort()[0];
}

/** The claim of ours that `holder` is waiting for while we wait for its. */
function swappedClaim(key: string, holder: string, view: HaView): Claim | undefined {
  const other = view.service(holder);
  const group = other && askedGroupOf(other, view);
  if (!other || group?.spec.type !== "ingress" || serviceViolations(other).length) return undefined;
  const wanted = claimKey({ tailnet: tailnetOf(group), name: tailscaleServiceNameOf(other) });
  return view.claimsHeldBy(key).find((claim) => claimKey(claim) === wanted);
}

/** Whether a Service may have the name that it asks for. The holder of the claim wins; with no holder, nobody does. */
export function admit(service: Service, groupName: string, view: HaView): Admission {
  const group = view.group(groupName);
  if (!group || isDeleting(group)) return { verdict: "refused", condition: groupNotFound(groupName) };

  const problems: string[] = [];
  if (group.spec.type !== "ingress")
    problems.push(`ProxyGroup "${groupName}" is of type "${group.spec.type}" but must be of type "ingress"`);
  const violations = serviceViolations(service);
  if (violations.length) problems.push(`invalid Service: ${violations.join(", ")}`);

  const key = keyOf(service.metadata);
  const claim = view.claim(tailnetOf(group), tailscaleServiceNameOf(service));
  let duplicate = claim ? undefined : rivalOf(service, tailnetOf(group), view);
  if (claim && claim.holder !== key) {
    const giveUp = swappedClaim(key, claim.holder, view);
    if (!claim.releasing && !giveUp) duplicate = claim.holder;
    else if (!problems.length) return { verdict: "waiting", holder: claim.holder, giveUp };
  }
  if (duplicate) {
    problems.push(
      `found duplicate Service "${duplicate}" for hostname "${hostnameOf(service)}" - multiple HA Services for the same hostname on the same tailnet are not allowed`,
    );
  }
  return problems.length
    ? { verdict: "refused", condition: invalidHaService(problems.join("\n")) }
    : { verdict: "admitted", group, claim };
}
