import { Annotation, Finalizer } from "@taildeck/reconcile/common";
import {
  egressTargetOf,
  hostnameOf,
  intentOf,
  type OnGroupEvidence,
  type ServiceIntent,
} from "@taildeck/reconcile/exposure";
import type { GroupDiagnosis } from "@taildeck/reconcile/health";
import {
  type Assessment,
  assessUnderBrake,
  assessUnreadable,
  assessWithoutPath,
  awaitedBy,
  type CertificateView,
  dated,
  excerptOrNull,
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
import { type Progress, progress } from "../sources/snapshot.ts";
import { shownTailnet } from "../sources/tailnets.ts";
import { defaultTailnetName, type ServiceKind, type ServiceRow } from "../views/rows.ts";
import { brakeOn } from "./brakes.ts";
import { egressEvidenceOf, egressMilestonesOf } from "./egress-evidence.ts";
import { exposuresFor } from "./exposures.ts";
import { milestonesOf, onGroupEvidenceOf } from "./ha-evidence.ts";
import { networkOf } from "./network.ts";
import { classVersionOf, planOf, withCauses } from "./plans.ts";
import type { Recreation } from "./recreation.ts";
import type { Round } from "./round.ts";
import { diagnosisFailed } from "./verdict.ts";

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

/** What is carried over from the earlier diagnoses of the same object. */
export interface Past {
  progress?: Progress;
  health?: Pick<Health, "status" | "since">;
  tailnet?: string | null;
  recreation?: Recreation;
}

function proxyNameOf(kind: ServiceKind, object: Service | Ingress, { view }: Round): string | undefined {
  const parent = kind === "Service" ? serviceParent(object) : ingressParent(object);
  return view.childrenOf(parent).statefulSets[0]?.metadata.name;
}

export function standaloneProxyOf(kind: ServiceKind, object: Service | Ingress, round: Round) {
  return round.proxies.get(proxyNameOf(kind, object, round) ?? "");
}

function modeOf(service: Service, intent: ServiceIntent): ServiceRow["mode"] {
  if (intent.mode === "standalone") return `${intent.direction}-proxy`;
  const isEgress = intent.mode !== "haIngress" && egressTargetOf(service) !== undefined;
  if (annotationOf(service, Annotation.proxyGroup) === undefined) return "ingress-proxy";
  return isEgress ? "ha-egress" : "ha-service";
}

export type Examination = Pick<ServiceEntry, "progress" | "rival" | "targets"> & {
  assessment: Assessment;
  /** The ProxyGroups that carry it now. */
  carriers?: GroupDiagnosis[];
};

export function tailscaleAnnotationsOf({ metadata }: Service | Ingress): object {
  return pickBy(metadata.annotations ?? {}, (_, key) => key.startsWith("tailscale.com/"));
}

/** Routes are found by cluster IP, which works under either operator and after any edit of the Service. */
function placementsOf(service: Service, { groups }: Round): Placement[] {
  // A Service without the finalizer has only inherited the address of one that is gone.
  if (!hasFinalizer(service, Finalizer.haService)) return [];
  return [...groups.values()].flatMap(({ routes, diagnosis: group }) =>
    (routes?.get(service.spec.clusterIP ?? "") ?? []).map(({ name, route }) => ({ group, name, route })),
  );
}

function examine(stored: Service, intent: ServiceIntent, past: Past, round: Round): Examination {
  const { clock, tailnets, view } = round;
  const service = withCauses(stored, round);
  const { metadata, spec } = service;
  const asked = [tailscaleAnnotationsOf(service), intent, metadata.finalizers, spec.clusterIPs];
  const stageAt = (...facts: unknown[]) => progress(past.progress, [asked, facts], round);
  const { plan, sources } = planOf(servicePlanner, service, round);

  if (!("mode" in plan) || plan.mode === "invalid" || !hasPath(service, intent)) {
    const stage = stageAt();
    const verdict = pathlessFinding(service, intent, stage.changedAt, clock);
    return { progress: stage, assessment: assessWithoutPath(service, verdict) };
  }
  const network = networkOf(round);
  if (plan.mode === "haIngress") {
    const placements = placementsOf(service, round);
    const onGroup = { ...onGroupEvidenceOf(service, plan, past, round), placements };
    const stage = stageAt(milestonesOf(onGroup), view.hasReadyBackend(keyOf(service.metadata)));
    const assessment = assessHaService({ ...onGroup, service, network, changedAt: stage.changedAt }, clock);
    return {
      progress: stage,
      rival: onGroup.rival,
      carriers: placements.map(({ group }) => group),
      assessment,
    };
  }
  const { exposureOf, consulted: targets } = exposuresFor(service, round);
  if (plan.mode === "haEgress") {
    const egress = egressEvidenceOf(service, plan, round);
    const stage = stageAt(egressMilestonesOf(egress));
    const assessment = assessHaEgress({ ...egress, exposureOf, network, changedAt: stage.changedAt }, clock);
    return { progress: stage, carriers: compact([egress.carrier]), targets, assessment };
  }
  const stage = stageAt(classVersionOf(servicePlanner.kind, service, round));
  const proxy = standaloneProxyOf("Service", service, round)?.diagnosis;
  const tailnet = tailnets.evidence(defaultTailnetName);
  const own = { service, plan, sources, target: plan.intent.target, proxy, tailnet };
  const assessment = assessStandalone({ ...own, exposureOf, network, changedAt: stage.changedAt }, clock);
  return { progress: stage, targets, assessment };
}

type Subject = Pick<ServiceRow, "kind" | "mode" | "hostname" | "target"> & { object: Service | Ingress };

/** A Service whose ProxyGroup does not exist still counts on the tailnet that carries it, or that last did. */
function lastTailnetOf({ kind, object }: Subject, { carriers = [] }: Examination, round: Round) {
  if (carriers[0]) return carriers[0].tailnet.name;
  const proxy = standaloneProxyOf(kind, object, round);
  if (proxy) return proxy.row.tailnet;
  // The ledger's record of a name outlasts the ProxyGroup.
  const [claim] = round.view.claimsOwnedBy({ kind, holder: keyOf(object.metadata) });
  return claim && shownTailnet(claim.tailnet);
}

/** One object that cannot be diagnosed must not stop the others. */
function catchingFailure({ object }: Subject, { log }: Round, examine: () => Examination): Examination {
  try {
    return examine();
  } catch (error) {
    log.error({ err: error, object: keyOf(object.metadata) }, "cannot diagnose a Service or Ingress");
    return { assessment: assessWithoutPath(object, diagnosisFailed) };
  }
}

export function entryOf(
  subject: Subject,
  past: Past,
  round: Round,
  examine: () => Examination,
): ServiceEntry {
  const { kind, mode, object } = subject;
  const findings = catchingFailure(subject, round, examine);
  const brake = brakeOn(kind, object, round);
  const groupName = annotationOf(object, Annotation.proxyGroup) || undefined;
  const groups = compact([groupName, ...(findings.carriers ?? []).map((each) => each.group.metadata.name)]);
  const buildsOn = compact([...groups, proxyNameOf(kind, object, round)]);
  const unreadable = buildsOn.some((each) => round.undiagnosed.has(each))
    ? diagnosisFailed
    : round.unreadable;
  const assessment = unreadable
    ? assessUnreadable(findings.assessment, unreadable)
    : assessUnderBrake(findings.assessment, brake);
  const { placement } = assessment;
  const { namespace = "", name, uid = "" } = object.metadata;
  const group = round.groups.get(placement?.group.group.metadata.name ?? groupName ?? "")?.row;
  const proxy = groupName ? group?.proxy : standaloneProxyOf(kind, object, round)?.row;
  const tailnet = groupName
    ? (group?.tailnet ?? lastTailnetOf(subject, findings, round) ?? past.tailnet)
    : defaultTailnetName;
  return {
    object,
    tailnets: uniq(compact([tailnet, round.groups.get(groupName ?? "")?.row.tailnet])),
    path: hopsOf(assessment),
    warnings: assessment.warnings ?? [],
    proxyClass: groupName ? (group?.proxyClass ?? undefined) : classNameOfParent(object, round.view.settings),
    certificate: assessment.certificate,
    diagnosedAt: round.clock.now,
    recreation: past.recreation,
    rival: findings.rival,
    targets: findings.targets,
    published: placement && { tailnet: placement.group.tailnet.name, name: placement.name },
    groups,
    awaits: awaitedBy(assessment),
    progress: findings.progress,
    row: {
      kind,
      mode,
      hostname: excerptOrNull(subject.hostname),
      target: excerptOrNull(subject.target),
      namespace,
      name,
      uid,
      tailnet: tailnet ?? null,
      health: dated(verdictWithWarnings(assessment), past.health, object, round.clock.now),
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
        assessment.clusterAddresses ?? (kind === "Service" ? clusterIpsOf(object as Service) : []),
    },
  };
}

/** Returns undefined for a Service that has nothing to do with a tailnet. */
export function serviceEntryOf(service: Service, past: Past, round: Round): ServiceEntry | undefined {
  const intent = intentOf(service, round.view.settings);
  if (!isListed(service, intent)) return undefined;
  const mode = modeOf(service, intent);
  const target = mode.includes("egress") ? egressTargetOf(service)?.value.replace(/\.$/, "") : undefined;
  const hostname = mode === "ha-egress" ? null : hostnameOf(service);
  const subject = { object: service, kind: "Service", mode, hostname, target: target ?? null } as const;
  return entryOf(subject, past, round, () => examine(service, intent, past, round));
}
