import { Annotation, Finalizer } from "@taildeck/reconcile/common/names";
import { planHandlers } from "@taildeck/reconcile/exposure/handlers";
import type { OnGroupEvidence } from "@taildeck/reconcile/exposure/health/on-group";
import {
  hostnameOfIngress,
  type IngressIntent,
  intentOfIngress,
  tlsHostOf,
} from "@taildeck/reconcile/exposure/ingress-intent";
import { ingressClassProblem } from "@taildeck/reconcile/exposure/ingress-validation";
import type { Placement } from "@taildeck/reconcile/health/group";
import { assessAlone } from "@taildeck/reconcile/health/path";
import {
  type IngressEvidence,
  isIngressListed,
  unservedIngressFinding,
} from "@taildeck/reconcile/kinds/ingress/health";
import { assessHaIngress } from "@taildeck/reconcile/kinds/ingress/health-on-group";
import { assessStandaloneIngress } from "@taildeck/reconcile/kinds/ingress/health-standalone";
import { annotationOf, hasFinalizer, isDeleting, keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Ingress } from "@taildeck/reconcile/kubernetes/types";
import { classNameOfParent } from "@taildeck/reconcile/proxy/class-selection";
import { readSite } from "@taildeck/reconcile/proxy/formats/serve-config";
import { asHostname } from "@taildeck/reconcile/proxy/standalone/proxy";
import { progress, type Snapshot } from "../sources/snapshot.ts";
import { defaultTailnetName } from "../views/rows.ts";
import { conditionsOfIngress } from "./brakes.ts";
import { classEvidenceOf } from "./groups.ts";
import { milestonesOf, onGroupEvidenceOf } from "./ha-evidence.ts";
import { networkOf } from "./network.ts";
import {
  type Diagnosed,
  entryOf,
  type Findings,
  guarded,
  type Past,
  type ServiceEntry,
  standaloneProxyOf,
  tailscaleAnnotationsOf,
} from "./services.ts";

const settingsOf = ({ view }: Snapshot) => view.settings;

function evidenceOf(ingress: Ingress, snapshot: Snapshot): Omit<IngressEvidence, "changedAt"> {
  const { ingressClasses } = snapshot.caches;
  const { ingressClassName } = settingsOf(snapshot);
  return {
    ingress,
    conditions: conditionsOfIngress(ingress, snapshot),
    classProblem:
      ingressClasses.lastContact > 0 && !ingressClasses.failure
        ? ingressClassProblem(ingressClassName, ingressClasses.get(ingressClassName))
        : undefined,
    network: networkOf(snapshot),
  };
}

/**
 * A site in a group's serve config does not name its Ingress, so it is matched by the hostname that the Ingress
 * asks for or by the one in its status.
 */
function placementsOf(
  ingress: Ingress,
  { group, rival }: Pick<OnGroupEvidence, "group" | "rival">,
  { groups }: Diagnosed,
): Placement[] {
  if (!hasFinalizer(ingress, Finalizer.haIngress)) return [];
  const asked = `svc:${hostnameOfIngress(ingress)}`;
  const domain = ingress.status?.loadBalancer?.ingress?.[0]?.hostname;
  const names = new Set([asked, `svc:${domain?.split(".")[0]}`]);
  return [...groups.values()].flatMap(({ diagnosis, sites }) =>
    [...names].flatMap((name) => {
      const site = sites?.[name];
      const isAsked = diagnosis === group && name === asked && !rival?.holds;
      return site && (isAsked || readSite(site).domain === domain) ? { group: diagnosis, name, site } : [];
    }),
  );
}

function examine(
  ingress: Ingress,
  intent: IngressIntent,
  past: Past,
  diagnosed: Diagnosed,
  snapshot: Snapshot,
): Findings {
  const { caches, namespace, clock } = snapshot;
  const secret = (name: string) => caches.secrets.get(keyOf({ namespace, name }));
  const evidence = evidenceOf(ingress, snapshot);
  const { generation, finalizers } = ingress.metadata;
  const asked = [tailscaleAnnotationsOf(ingress), generation, finalizers, evidence.classProblem];
  const stageAt = (...facts: unknown[]) => progress(past.progress, [asked, facts], snapshot);
  const handlersFor = (host: string | undefined) => planHandlers(ingress, host, evidence.network).handlers;

  if (isDeleting(ingress) || intent.mode === "unmanaged") {
    const stage = stageAt();
    const verdict = unservedIngressFinding(
      evidence,
      settingsOf(snapshot).ingressClassName,
      stage.changedAt,
      clock,
    );
    return { progress: stage, assessment: assessAlone(ingress, verdict, "ingress") };
  }

  if (intent.mode === "standalone") {
    const proxy = standaloneProxyOf("Ingress", ingress, diagnosed, snapshot)?.diagnosis;
    const { site, certificate, issuance } = secret(proxy?.replicas[0]?.name ?? "") ?? {};
    const wanted = classEvidenceOf(classNameOfParent(ingress, snapshot.operator.settings ?? {}), snapshot);
    const stage = stageAt(
      handlersFor(tlsHostOf(ingress)),
      wanted.proxyClass?.metadata.resourceVersion,
      issuance,
    );
    const tailnet = snapshot.tailnets.evidence(defaultTailnetName);
    const own = { proxy, site, certificate, issuance, tailnet, class: wanted, changedAt: stage.changedAt };
    return { progress: stage, assessment: assessStandaloneIngress({ ...evidence, ...own }, clock) };
  }

  const onGroup = {
    ...onGroupEvidenceOf({ kind: "Ingress", object: ingress }, intent.group, diagnosed.groups, snapshot),
    recreatedAt: past.recreation?.at,
  };
  const placements = placementsOf(ingress, onGroup, diagnosed);
  const certificateOf = (domain: string) => secret(domain)?.certificate;
  const domains = placements.flatMap(({ site }) => (site ? readSite(site).domain : []));
  const stage = stageAt(
    milestonesOf({ ...onGroup, placements }),
    handlersFor(domains[0]),
    domains.map((domain) => certificateOf(domain) !== undefined),
  );
  return {
    progress: stage,
    rival: onGroup.rival,
    groups: placements.map(({ group }) => group.group.metadata.name),
    assessment: assessHaIngress(
      { ...evidence, ...onGroup, placements, certificateOf, changedAt: stage.changedAt },
      clock,
    ),
  };
}

/** Undefined for an Ingress that has nothing to do with a tailnet. */
export function ingressEntryOf(
  ingress: Ingress,
  past: Past,
  diagnosed: Diagnosed,
  snapshot: Snapshot,
): ServiceEntry | undefined {
  const settings = settingsOf(snapshot);
  const intent = intentOfIngress(ingress, settings);
  if (!isIngressListed(ingress, intent, settings.ingressClassName)) return undefined;
  const hostname = hostnameOfIngress(ingress);
  const placed = annotationOf(ingress, Annotation.proxyGroup)
    ? ({ mode: "ha-ingress", hostname } as const)
    : ({ mode: "ingress", hostname: asHostname(hostname) } as const);
  const findings = guarded(ingress, snapshot, () => examine(ingress, intent, past, diagnosed, snapshot));
  return entryOf(
    { ...placed, object: ingress, kind: "Ingress", target: null },
    findings,
    past,
    diagnosed,
    snapshot,
  );
}
