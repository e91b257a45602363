import { isEqual } from "es-toolkit";
import { Annotation } from "../../common/names.ts";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import type { ProxyGroupPolicy } from "../../crds/proxy-group-policy.ts";
import { type Clock, latest } from "../../health/evidence.ts";
import {
  atWorstDegraded,
  degraded,
  excerpt,
  type Finding,
  healthy,
  listed,
  mostSevere,
  quoted,
  waiting,
} from "../../health/finding.ts";
import type { AdmissionRule, AllowedGroup } from "../../health/health.ts";
import { conditionOf } from "../../kubernetes/conditions.ts";
import { annotationOf, isDeleting, referenceTo } from "../../kubernetes/objects.ts";
import type { AdmissionBinding, AdmissionPolicy, Ingress, Service } from "../../kubernetes/types.ts";
import { admissionName, expressionAllowing, hasOwnLabel } from "./admission.ts";
import { allowedGroups, type Direction, directions, type GuardedObjects, violationOf } from "./rules.ts";
import { PolicyReason, policyReady, policyReport } from "./status.ts";

export interface Generated {
  policy?: AdmissionPolicy;
  binding?: AdmissionBinding;
  /** The groups that the policy allows, if the official operator wrote it. */
  officialGroups?: string[];
}

export interface PolicyEvidence {
  policy: ProxyGroupPolicy;
  /** All the policies of its namespace, itself included. */
  policies: ProxyGroupPolicy[];
  /** Looks up the admission policy and binding of this name. It returns undefined if they cannot be read. */
  generated(name: string): Generated | undefined;
  groupNamed(name: string): ProxyGroup | undefined;
  /** The Services and Ingresses of its namespace that name a group. */
  services: Service[];
  ingresses: Ingress[];
  defaultLoadBalancer: boolean;
  /** When one of the policies or of the generated objects last changed. It is 0 if that was before the console started. */
  changedAt: number;
}

type Allowed = Record<Direction, string[]>;

const nameLabel = "kubernetes.io/metadata.name";

/** Whether the match lets some of the namespace's objects pass unchecked. */
function exempts(match: AdmissionBinding["spec"]["matchResources"]): boolean {
  const { namespaceSelector, objectSelector, excludeResourceRules } = match ?? {};
  return [
    Object.keys(namespaceSelector?.matchLabels ?? {}).filter((key) => key !== nameLabel),
    namespaceSelector?.matchExpressions,
    Object.keys(objectSelector?.matchLabels ?? {}),
    objectSelector?.matchExpressions,
    excludeResourceRules,
  ].some((terms) => terms?.length);
}

function stateOf(
  generated: Generated | undefined,
  namespace: string,
  allowed: string[],
): AdmissionRule["state"] {
  if (!generated) return "unknown";
  const { policy, binding } = generated;
  if (!policy) return "missing";
  const { policyName, validationActions, matchResources } = binding?.spec ?? {};
  const selected = matchResources?.namespaceSelector?.matchLabels?.[nameLabel] ?? namespace;
  if (policyName !== policy.metadata.name || !validationActions?.includes("Deny") || selected !== namespace)
    return "unbound";
  const { validations = [], matchConditions = [], matchConstraints } = policy.spec;
  const saysSo = hasOwnLabel(policy)
    ? validations.length > 0 &&
      validations.every(({ expression }) => expression === expressionAllowing(allowed))
    : isEqual(generated.officialGroups, allowed);
  const isNarrowed =
    matchConditions.length > 0 ||
    matchResources?.resourceRules?.length ||
    [matchResources, matchConstraints].some(exempts);
  return saysSo && !isNarrowed ? "enforced" : "differs";
}

const lapses = {
  missing: "does not exist, so any group is admitted",
  unbound: "has no binding that denies in this namespace, so any group is admitted",
  differs: "does not say what the namespace's policies do",
};

function ruleFinding(
  { name, state }: AdmissionRule,
  { policy, changedAt }: PolicyEvidence,
  clock: Clock,
): Finding | undefined {
  if (state === "enforced") return undefined;
  if (state === "unknown") {
    return {
      status: "Unknown",
      reason: "ClusterUnreadable",
      message: "The console cannot read ValidatingAdmissionPolicies and their bindings, which enforce it.",
      fix: "It needs Kubernetes 1.30 or later, and the right to list and watch both kinds.",
    };
  }
  const ready = conditionOf(policy, policyReady);
  const said = ready?.reason === PolicyReason.failed ? ` The operator reports: ${quoted(ready.message)}` : "";
  const finding = waiting(clock, said ? 0 : latest(changedAt, policy.metadata.creationTimestamp), {
    reason: "WaitingForOperator",
    message: `Waiting for the operator to write the admission policy ${name}.`,
    stuck: { reason: "PolicyNotEnforced", message: `The admission policy ${name} ${lapses[state]}.${said}` },
    fix: "Check that the operator is running and may write ValidatingAdmissionPolicies, and that nothing else changes them.",
    needsOperator: true,
  });
  return state === "differs" ? atWorstDegraded(finding) : finding;
}

function entriesFinding({ policy, groupNamed }: PolicyEvidence, allowed: Allowed): Finding | undefined {
  const invalid = policyReport(policy, allowed, groupNamed).conditions?.find(
    ({ reason }) => reason === PolicyReason.invalid,
  );
  if (!invalid) return undefined;
  return degraded({
    reason: "InvalidPolicy",
    message: `The policy is invalid: ${quoted(invalid.message)}`,
    fix: "Correct what the message names.",
  });
}

/** An entry that names no usable group is most likely a typo, which shuts out the group that was meant. */
function unusableEntryFinding({ spec }: ProxyGroupPolicy, groups: AllowedGroup[]): Finding | undefined {
  const unusable = groups.filter(
    ({ name, direction, state }) => state !== "usable" && spec[direction]?.includes(name),
  );
  const first = unusable.find(({ state }) => state === "missing") ?? unusable[0];
  if (!first) return undefined;
  const { direction, state } = first;
  const alike = unusable.filter((each) => each.direction === direction && each.state === state);
  const entry = `Its spec.${direction} allows ${listed(alike.map(({ name }) => `"${name}"`))}`;
  return degraded(
    state === "missing"
      ? {
          reason: "ProxyGroupNotFound",
          message: `${entry}, but no ProxyGroup has such a name.`,
          fix: "Create it or correct the name.",
        }
      : {
          reason: "ProxyGroupWrongType",
          message: `${entry}, but only a ProxyGroup of type ${direction} is of use there.`,
          fix: "Move or remove the entry.",
        },
  );
}

/** In CEL, to read annotations that are absent is an error, which refuses the request. */
function assumesAnnotations(policy: AdmissionPolicy | undefined): boolean {
  if (!policy || hasOwnLabel(policy)) return false;
  return !/has\(object\.metadata\.annotations\)|\?annotations/.test(JSON.stringify(policy.spec));
}

const refusesTooMuch: Finding = {
  status: "Degraded",
  reason: "PolicyRefusesTooMuch",
  message:
    "The official operator's admission policies also refuse a Service or Ingress that has no annotations at all.",
  fix: "Give each Service and Ingress in the namespace some annotation, or let Taildeck's operator take over.",
};

/** The message neither names nor counts the objects, since a reader of the policy may not be allowed to list them. */
function violationFinding(namespace: string): Finding {
  return degraded({
    reason: "PolicyViolated",
    message: `Some Service or Ingress names a ProxyGroup that the namespace ${namespace} may not use. Admission checks only writes, so what is there keeps serving.`,
    fix: "Move each to a group that is allowed, or allow its group.",
  });
}

function groupsOf(allowed: Allowed, { groupNamed }: PolicyEvidence): AllowedGroup[] {
  return directions.flatMap((direction) =>
    allowed[direction].map((name) => {
      const type = groupNamed(name)?.spec.type;
      if (!type) return { name, direction, state: "missing" };
      return { name, direction, state: type === direction ? "usable" : "wrong-type" };
    }),
  );
}

export function diagnosePolicy(evidence: PolicyEvidence, clock: Clock) {
  const { policy, policies, generated, services, ingresses } = evidence;
  const { namespace = "" } = policy.metadata;
  const allowed = allowedGroups(policies);
  const rules = directions.map((direction) => {
    const name = admissionName(direction, namespace);
    return { name, direction, state: stateOf(generated(name), namespace, allowed[direction]) };
  });
  const violating = <Kind extends keyof GuardedObjects>(kind: Kind, objects: GuardedObjects[Kind][]) =>
    objects
      .filter((object) => !isDeleting(object) && violationOf(kind, object, allowed, evidence))
      .map((object) => ({
        ...referenceTo(kind, object),
        proxyGroup: excerpt(annotationOf(object, Annotation.proxyGroup) ?? ""),
      }));
  const violations = [...violating("Service", services), ...violating("Ingress", ingresses)];
  const groups = groupsOf(allowed, evidence);
  const states = rules.map(({ state }) => state);
  return {
    verdict:
      mostSevere([
        entriesFinding(evidence, allowed),
        ...rules.map((rule) => ruleFinding(rule, evidence, clock)),
        violations.length > 0 ? violationFinding(namespace) : undefined,
        rules.some(({ name }) => assumesAnnotations(generated(name)?.policy)) ? refusesTooMuch : undefined,
        unusableEntryFinding(policy, groups),
      ]) ?? healthy(`The API server refuses any other ProxyGroup in the namespace ${namespace}.`),
    enforced: states.includes("unknown") ? null : states.every((state) => state === "enforced"),
    groups,
    rules,
    violations,
  };
}
