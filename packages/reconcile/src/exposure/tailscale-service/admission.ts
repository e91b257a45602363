import { sortBy } from "es-toolkit";
import type { ReportedCondition } from "../../common/report.ts";
import { ownedByResource } from "../../common/tailscale-service.ts";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import { isDeleting } from "../../kubernetes/objects.ts";
import { tailnetOf } from "../../proxy/spec.ts";
import type { Applicant } from "./applicant.ts";
import { type Claim, type Holder, holderKey } from "./claims.ts";
import { awaitedRelease } from "./handover.ts";
import { groupNotFound, invalidHaService, nameTaken } from "./status.ts";
import type { HaView } from "./view.ts";

export type Admission =
  | { verdict: "refused"; condition: ReportedCondition }
  /** `giveUp` is the claim that must go first, when objects swap or rotate their names. */
  | { verdict: "waiting"; on: Holder; giveUp?: Claim }
  | { verdict: "admitted"; group: ProxyGroup; claim?: Claim };

const wording = {
  Service: {
    event: undefined,
    rule: "multiple HA Services for the same hostname on the same tailnet are not allowed",
  },
  Ingress: {
    event: "InvalidIngressConfiguration",
    rule: "multiple Ingresses for the same hostname in the same cluster are not allowed",
  },
};

/** Another object that wants the name on this tailnet. One whose group is missing may turn out to. */
function rivalOf(applicant: Applicant, tailnet: string, view: HaView): Holder | undefined {
  const rivals = view.applicantsFor(applicant.name).filter((other) => {
    const group = view.group(other.group);
    return holderKey(other) !== holderKey(applicant) && (!group || tailnetOf(group) === tailnet);
  });
  return sortBy(rivals, [holderKey])[0];
}

/** Whether an object may have the name that it asks for. The holder of the claim wins; with no holder, nobody does. */
export function admit(applicant: Applicant, view: HaView): Admission {
  const group = view.group(applicant.group);
  if (!group || isDeleting(group)) return { verdict: "refused", condition: groupNotFound(applicant.group) };

  const { event, rule } = wording[applicant.kind];
  const { type } = group.spec;
  const problems = [
    ...(type === "ingress"
      ? []
      : [`ProxyGroup "${applicant.group}" is of type "${type}" but must be of type "ingress"`]),
    ...applicant.problems,
  ];

  const claim = view.claim(tailnetOf(group), applicant.name);
  if (claim?.kind === "ProxyGroup" && !claim.releasing && !problems.length) {
    const cause = ownedByResource(claim.name, { kind: claim.kind, name: claim.holder });
    return { verdict: "refused", condition: nameTaken(applicant, cause) };
  }
  let duplicate = claim ? undefined : rivalOf(applicant, tailnetOf(group), view);
  if (claim && holderKey(claim) !== holderKey(applicant)) {
    const awaited = awaitedRelease(applicant, claim, view);
    if (!awaited) duplicate = claim;
    else if (!problems.length) return { verdict: "waiting", on: claim, ...awaited };
  }
  if (duplicate)
    problems.push(
      `found duplicate ${duplicate.kind} "${duplicate.holder}" for hostname "${applicant.hostname}" - ${rule}`,
    );
  return problems.length
    ? { verdict: "refused", condition: invalidHaService(problems.join("\n"), event) }
    : { verdict: "admitted", group, claim };
}
