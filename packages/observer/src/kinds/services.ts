import { Annotation, Finalizer } from "@taildeck/reconcile/common";
import {
  egressTargetOf,
  hostnameOf,
  intentOf,
  type OnGroupEvidence,
  type ServiceIntent,
} from "@taildeck/reconcile/exposure";
import {
  type Assessment,
  assessUnderBrake,
  assessUnreadable,
  assessWithoutPath,
  awaitedBy,
  type CertificateView,
  dated,
  excerptOrNull,
  type Finding,
  type Health,
  type Hop,
  hopsOf,
  type Placement,
  type Problem,
  type Source,
  verdictWithWarnings,
} from "@taildeck/reconcile/health";
import {
  assessHaEgress,
  assessHaService,
  assessStandalone,
  hasPath,
  isListed,
  pathlessFinding,
  servicePlanner,
} from "@taildeck/reconcile/kinds/service";
import {
  annotationOf,
  clusterIpsOf,
  hasFinalizer,
  type Ingress,
  keyOf,
  type Service,
} from "@taildeck/reconcile/kubernetes";
import { classNameOfParent, ingressParent, serviceParent } from "@taildeck/reconcile/proxy";
import { compact, pickBy, uniq } from "es-toolkit";
import { type Progress, progress, type Snapshot } from "../sources/snapshot.ts";
import { shownTailnet } from "../sources/tailnets.ts";
import { defaultTailnetName, type ServiceKind, type ServiceRow } from "../views/rows.ts";
import { brakeOn } from "./brakes.ts";
import { egressEvidenceOf, egressMilestonesOf } from "./egress-evidence.ts";
import { exposuresFor } from "./exposures.ts";
import type { GroupEntry } from "./groups.ts";
import { milestonesOf, onGroupEvidenceOf } from "./ha-evidence.ts";
import { networkOf } from "./network.ts";
import { classVersionOf, planOf, withCauses } from "./plans.ts";
import type { ProxyEntry } from "./proxies.ts";
import type { Recreation } from "./recreation.ts";

export interface ServiceEntry {
  row: ServiceRow;
  object: Service | Ingress;
  path: Hop[];
  warnings: Problem[];
  proxyClass?: string;
  certificate?: CertificateView;
  rival?: OnGroupEvidence["rival"];
  /** The Tailscale Service that leads to it now. */
  published?: { tailnet: string; name: string };
  /** The ProxyGroups that its diagnosis looked at. */
  groups: string[];
  /** The tailnet that it is on and, during a move, the one that it asks for. */
  tailnets: string[];
  /** For an egress Service, the keys of the entries that its target may stand for. */
  targets?: string[];
  awaits: Source[];
  diagnosedAt: number;
  recreation?: Recreation;
  progress?: Progress;
}

export interface Diagnosed {
  groups: ReadonlyMap<string, GroupEntry>;
  proxies: ReadonlyMap<string, ProxyEntry>;
  /** The key is an `entryKey`. An egress Service may lead to one of these. */
  services: ReadonlyMap<string, ServiceEntry>;
}

/** What is carried over from the earlier diagnoses of the same object. */
export interface Past {
  progress?: Progress;
  health?: Pick<Health, "status" | "since">;
  tailnet?: string | null;
  recreation?: Recreation;
}

export function standaloneProxyOf(
  kind: ServiceKind,
  object: Service | Ingress,
  { proxies }: Diagnosed,
  { view }: Snapshot,
): ProxyEntry | undefined {
  const parent = kind === "Service" ? serviceParent(object) : ingressParent(object);
  const [statefulSet] = view.childrenOf(parent).statefulSets;
  return statefulSet && proxies.get(statefulSet.metadata.name);
}

function modeOf(service: Service, intent: ServiceIntent): ServiceRow["mode"] {
  if (intent.mode === "standalone") return `${intent.direction}-proxy`;
  const isEgress = intent.mode !== "haIngress" && egressTargetOf(service) !== undefined;
  if (annotationOf(service, Annotation.proxyGroup) === undefined) return "ingress-proxy";
  return isEgress ? "ha-egress" : "ha-service";
}

export type Examination = Pick<ServiceEntry, "progress" | "rival" | "targets"> & {
  assessment: Assessment;
  groups?: string[];
};

export function tailscaleAnnotationsOf({ metadata }: Service | Ingress): object {
  return pickBy(metadata.annotations ?? {}, (_, key) => key.startsWith("tailscale.com/"));
}

/** Routes are found by cluster IP, which works under either operator and after any edit of the Service. */
function placementsOf(service: Service, { groups }: Diagnosed): Placement[] {
  // A Service without the finalizer has only inherited the address of one that is gone.
  if (!hasFinalizer(service, Finalizer.haService)) return [];
  return [...groups.values()].flatMap(({ routes, diagnosis: group }) =>
    (routes?.get(service.spec.clusterIP ?? "") ?? []).map(({ name, route }) => ({ group, name, route })),
  );
}

function examine(
  stored: Service,
  intent: ServiceIntent,
  past: Past,
  diagnosed: Diagnosed,
  snapshot: Snapshot,
): Examination {
  const { clock, tailnets, view } = snapshot;
  const service = withCauses(stored, snapshot);
  const asked = [
    tailscaleAnnotationsOf(service),
    intent,
    service.metadata.finalizers,
    service.spec.clusterIPs,
  ];
  const stageAt = (...facts: unknown[]) => progress(past.progress, [asked, facts], snapshot);
  const { plan, sources } = planOf(servicePlanner, service, snapshot);

  if (!("mode" in plan) || plan.mode === "invalid" || !hasPath(service, intent)) {
    const stage = stageAt();
    return {
      progress: stage,
      assessment: assessWithoutPath(service, pathlessFinding(service, intent, stage.changedAt, clock)),
    };
  }
  const network = networkOf(snapshot);
  if (plan.mode === "haIngress") {
    const placements = placementsOf(service, diagnosed);
    const onGroup = { ...onGroupEvidenceOf(service, plan, past, diagnosed, snapshot), placements };
    const stage = stageAt(milestonesOf(onGroup), view.hasReadyBackend(keyOf(service.metadata)));
    const assessment = assessHaService({ ...onGroup, service, network, changedAt: stage.changedAt }, clock);
    return {
      progress: stage,
      rival: onGroup.rival,
      groups: placements.map(({ group }) => group.group.metadata.name),
      assessment,
    };
  }
  const { exposureOf, consulted: targets } = exposuresFor(service, diagnosed, snapshot);
  if (plan.mode === "haEgress") {
    const egress = egressEvidenceOf(service, plan, diagnosed.groups, snapshot);
    const stage = stageAt(egressMilestonesOf(egress));
    const assessment = assessHaEgress({ ...egress, exposureOf, network, changedAt: stage.changedAt }, clock);
    return { progress: stage, groups: compact([egress.carrier?.group.metadata.name]), targets, assessment };
  }
  const stage = stageAt(classVersionOf(servicePlanner.kind, service, snapshot));
  const proxy = standaloneProxyOf("Service", service, diagnosed, snapshot)?.diagnosis;
  const own = {
    service,
    plan,
    sources,
    target: plan.intent.target,
    proxy,
    tailnet: tailnets.evidence(defaultTailnetName),
  };
  const assessment = assessStandalone({ ...own, exposureOf, network, changedAt: stage.changedAt }, clock);
  return { progress: stage, targets, assessment };
}

type Subject = Pick<ServiceRow, "kind" | "mode" | "hostname" | "target"> & { object: Service | Ingress };

/** A Service whose ProxyGroup does not exist still counts on the tailnet that carries it, or that last did. */
function lastTailnetOf(
  { kind, object }: Pick<Subject, "kind" | "object">,
  { groups = [] }: Examination,
  past: Past,
  diagnosed: Diagnosed,
  snapshot: Snapshot,
): string | undefined {
  const carrier =
    diagnosed.groups.get(groups[0] ?? "") ?? standaloneProxyOf(kind, object, diagnosed, snapshot);
  // The ledger's record of a name outlasts the ProxyGroup.
  const [claim] = carrier ? [] : snapshot.view.claimsOwnedBy({ kind, holder: keyOf(object.metadata) });
  return carrier?.row.tailnet ?? (claim && shownTailnet(claim.tailnet)) ?? past.tailnet ?? undefined;
}

export function entryOf(
  { object, ...subject }: Subject,
  findings: Examination,
  past: Past,
  diagnosed: Diagnosed,
  snapshot: Snapshot,
): ServiceEntry {
  const brake = brakeOn(subject.kind, object, snapshot);
  const assessment = snapshot.unreadable
    ? assessUnreadable(findings.assessment, snapshot.unreadable)
    : assessUnderBrake(findings.assessment, brake);
  const { placement } = assessment;
  const { namespace = "", name, uid = "" } = object.metadata;
  const groupName = annotationOf(object, Annotation.proxyGroup) || undefined;
  const group = diagnosed.groups.get(placement?.group.group.metadata.name ?? groupName ?? "")?.row;
  const proxy = groupName ? group?.proxy : standaloneProxyOf(subject.kind, object, diagnosed, snapshot)?.row;
  const tailnet = groupName
    ? (group?.tailnet ?? lastTailnetOf({ kind: subject.kind, object }, findings, past, diagnosed, snapshot))
    : defaultTailnetName;
  return {
    object,
    tailnets: uniq(compact([tailnet, diagnosed.groups.get(groupName ?? "")?.row.tailnet])),
    path: hopsOf(assessment),
    warnings: assessment.warnings ?? [],
    proxyClass: groupName
      ? (group?.proxyClass ?? undefined)
      : classNameOfParent(object, snapshot.view.settings),
    certificate: assessment.certificate,
    diagnosedAt: snapshot.clock.now,
    recreation: past.recreation,
    rival: findings.rival,
    targets: findings.targets,
    published: placement && { tailnet: placement.group.tailnet.name, name: placement.name },
    groups: [...(groupName ? [groupName] : []), ...(findings.groups ?? [])],
    awaits: awaitedBy(assessment),
    progress: findings.progress,
    row: {
      ...subject,
      hostname: excerptOrNull(subject.hostname),
      target: excerptOrNull(subject.target),
      namespace,
      name,
      uid,
      tailnet: tailnet ?? null,
      health: dated(verdictWithWarnings(assessment), past.health, object, snapshot.clock.now),
      serving: assessment.serving,
      applied: assessment.applied,
      brake: brake?.state ?? null,
      replicas: assessment.replicas ?? {
        ready: proxy?.replicas.ready ?? 0,
        desired: proxy?.replicas.desired ?? 0,
      },
      proxyGroup: excerptOrNull(groupName),
      proxy: proxy?.name ?? null,
      dnsName: assessment.dnsName ?? null,
      addresses: assessment.addresses ?? [],
      clusterAddresses:
        assessment.clusterAddresses ?? (subject.kind === "Service" ? clusterIpsOf(object as Service) : []),
    },
  };
}

export const diagnosisFailed: Finding = {
  status: "Unknown",
  reason: "DiagnosisFailed",
  message: "Taildeck failed while diagnosing it.",
  fix: "This is a fault in Taildeck. Please report it, with the console's log and the object's YAML.",
};

/** One object that cannot be diagnosed must not stop the others. */
export function catchingFailure(
  object: Service | Ingress,
  { log }: Snapshot,
  diagnose: () => Examination,
): Examination {
  try {
    return diagnose();
  } catch (error) {
    log.error({ err: error, object: keyOf(object.metadata) }, "cannot diagnose a Service or Ingress");
    return { assessment: assessWithoutPath(object, diagnosisFailed) };
  }
}

/** Returns undefined for a Service that has nothing to do with a tailnet. */
export function serviceEntryOf(
  service: Service,
  past: Past,
  diagnosed: Diagnosed,
  snapshot: Snapshot,
): ServiceEntry | undefined {
  const intent = intentOf(service, snapshot.view.settings);
  if (!isListed(service, intent)) return undefined;
  const mode = modeOf(service, intent);
  const target = mode.includes("egress") ? egressTargetOf(service)?.value.replace(/\.$/, "") : undefined;
  const hostname = mode === "ha-egress" ? null : hostnameOf(service);
  const findings = catchingFailure(service, snapshot, () =>
    examine(service, intent, past, diagnosed, snapshot),
  );
  return entryOf(
    { object: service, kind: "Service", mode, hostname, target: target ?? null },
    findings,
    past,
    diagnosed,
    snapshot,
  );
}
