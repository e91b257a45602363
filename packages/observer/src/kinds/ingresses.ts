import { Annotation, Finalizer } from "@taildeck/reconcile/common";
import {
  hostnameOfIngress,
  ingressClassProblem,
  intentOfIngress,
  type OnGroupEvidence,
  planHandlers,
  tlsHostOf,
} from "@taildeck/reconcile/exposure";
import { assessWithoutPath, type Placement } from "@taildeck/reconcile/health";
import {
  assessHaIngress,
  assessStandaloneIngress,
  ingressPlanner,
  isIngressListed,
  unservedIngressFinding,
} from "@taildeck/reconcile/kinds/ingress";
import { annotationOf, hasFinalizer, type Ingress } from "@taildeck/reconcile/kubernetes";
import { asHostname, readSite } from "@taildeck/reconcile/proxy";
import { ifReadable } from "../sources/caches.ts";
import { progress } from "../sources/snapshot.ts";
import { defaultTailnetName } from "../views/rows.ts";
import { conditionsOfIngress } from "./brakes.ts";
import { milestonesOf, onGroupEvidenceOf } from "./ha-evidence.ts";
import { networkOf } from "./network.ts";
import { classVersionOf, planOf } from "./plans.ts";
import type { Round } from "./round.ts";
import {
  type Examination,
  entryOf,
  type Past,
  type ServiceEntry,
  standaloneProxyOf,
  tailscaleAnnotationsOf,
} from "./services.ts";

/**
 * A site in a group's serve config does not name its Ingress, so it is matched by the hostname that the Ingress
 * asks for or by the one in its status.
 */
function placementsOf(
  ingress: Ingress,
  { plan, group, rival }: Pick<OnGroupEvidence, "plan" | "group" | "rival">,
  { groups }: Round,
): Placement[] {
  if (!hasFinalizer(ingress, Finalizer.haIngress)) return [];
  const asked = plan.request.name;
  const domain = ingress.status?.loadBalancer?.ingress?.[0]?.hostname;
  const names = new Set([asked, `svc:${domain?.split(".")[0]}`]);
  return [...groups.values()].flatMap(({ diagnosis, sites }) =>
    [...names].flatMap((name) => {
      const site = sites?.[name];
      const isAsked = diagnosis === group && name === asked && !rival?.isOwner;
      return site && (isAsked || readSite(site).domain === domain) ? { group: diagnosis, name, site } : [];
    }),
  );
}

function examine(ingress: Ingress, past: Past, round: Round): Examination {
  const { caches, view, clock } = round;
  const secret = (name: string) => caches.secrets.get(view.keyOf(name));
  const className = view.settings.ingressClassName;
  const classes = ifReadable(caches.ingressClasses);
  const evidence = {
    ingress,
    conditions: conditionsOfIngress(ingress, round),
    classProblem: classes && ingressClassProblem(className, classes.get(className)),
    network: networkOf(round),
  };
  const { generation, finalizers } = ingress.metadata;
  const asked = [tailscaleAnnotationsOf(ingress), generation, finalizers, evidence.classProblem];
  const stageAt = (...facts: unknown[]) => progress(past.progress, [asked, facts], round);
  const handlersFor = (host: string | undefined) => planHandlers(ingress, host, evidence.network).handlers;

  const { plan, sources } = planOf(ingressPlanner, ingress, round);
  if (!("mode" in plan)) {
    const stage = stageAt();
    const verdict = unservedIngressFinding({ ...evidence, changedAt: stage.changedAt }, className, clock);
    return { progress: stage, assessment: assessWithoutPath(ingress, verdict, "ingress") };
  }

  if (plan.mode === "standalone") {
    const proxy = standaloneProxyOf("Ingress", ingress, round)?.diagnosis;
    const { site, certificate, issuance } = secret(proxy?.replicas[0]?.name ?? "") ?? {};
    const classVersion = classVersionOf(ingressPlanner.kind, ingress, round);
    const stage = stageAt(handlersFor(tlsHostOf(ingress)), classVersion, issuance);
    const tailnet = round.tailnets.evidence(defaultTailnetName);
    const own = { proxy, site, certificate, issuance, tailnet, plan, sources, changedAt: stage.changedAt };
    return { progress: stage, assessment: assessStandaloneIngress({ ...evidence, ...own }, clock) };
  }

  const onGroup = onGroupEvidenceOf(ingress, plan, past, round);
  const placements = placementsOf(ingress, onGroup, round);
  const certificateOf = (domain: string) => secret(domain)?.certificate;
  const domains = placements.flatMap(({ site }) => (site ? readSite(site).domain : []));
  const stage = stageAt(
    milestonesOf({ ...onGroup, placements }),
    handlersFor(domains[0]),
    domains.map((domain) => certificateOf(domain) !== undefined),
  );
  const own = { placements, certificateOf, changedAt: stage.changedAt };
  const assessment = assessHaIngress({ ...evidence, ...onGroup, ...own }, clock);
  return {
    progress: stage,
    rival: onGroup.rival,
    carriers: placements.map(({ group }) => group),
    assessment,
  };
}

/** Returns undefined for an Ingress that has nothing to do with a tailnet. */
export function ingressEntryOf(ingress: Ingress, past: Past, round: Round): ServiceEntry | undefined {
  const { settings } = round.view;
  const intent = intentOfIngress(ingress, settings);
  if (!isIngressListed(ingress, intent, settings.ingressClassName)) return undefined;
  const hostname = hostnameOfIngress(ingress);
  const placed = annotationOf(ingress, Annotation.proxyGroup)
    ? ({ mode: "ha-ingress", hostname } as const)
    : ({ mode: "ingress", hostname: asHostname(hostname) } as const);
  const subject = { ...placed, object: ingress, kind: "Ingress", target: null } as const;
  return entryOf(subject, past, round, () => examine(ingress, past, round));
}
