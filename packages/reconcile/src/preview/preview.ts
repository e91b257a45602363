import { isEqual, omit, partition, sortBy } from "es-toolkit";
import { reservedKeys } from "../class/overlay.ts";
import type { Problem } from "../class/problem.ts";
import { asFinding, validateProxyClass } from "../class/validate.ts";
import { classWarnings } from "../class/warnings.ts";
import type { Draft } from "../class/yaml/draft.ts";
import { perObject } from "../common/memoize.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import type { ObjectReference } from "../kubernetes/objects.ts";
import { normalizePodTemplate } from "../kubernetes/pod-template.ts";
import type { PriorityClass, StatefulSet, StringMap } from "../kubernetes/types.ts";
import { isAccepted } from "../proxy/class-selection.ts";
import { brakeWarnings } from "./brakes.ts";
import { type PlannedProxy, planClassUsers } from "./proxies.ts";
import { cachingYamlWriter } from "./shown-yaml.ts";
import { samplePodOf, type TrialPod, trialPodsOf } from "./trial-pods.ts";
import { type SnapshotWithSettings, viewOfCluster, warningsForUsers } from "./users.ts";

/** The cluster as it is now. A field that is absent is unknown. */
export interface ObservedCluster extends SnapshotWithSettings {
  /** Which operator runs the proxies. */
  flavor: "taildeck" | "official" | "none";
  proxyClasses: ProxyClass[];
  priorityClasses?: PriorityClass[];
  serviceMonitorCrd?: boolean;
  /** The proxy that did not come back from its restart, if one has halted the others. */
  haltedBy?: StatefulSet;
}

export interface AffectedProxy {
  /** The name of its StatefulSet. */
  name: string;
  proxyClass: string;
  parent: ObjectReference;
  /** Its Pod template changes. */
  restarts: boolean;
  replicas: number;
  /** `before` and `after` are YAML, to be shown as a diff. */
  before: string;
  after: string;
  /** The Services whose connections the restart drops. */
  interrupts: ObjectReference[];
}

export interface Preview {
  errors: Problem[];
  warnings: Problem[];
  affected: AffectedProxy[];
  /** The parents of proxies that would be affected, were they not paused. */
  paused: ObjectReference[];
  trialPods: TrialPod[];
}

const maxWarningsPerClass = 50;

/** What saving the drafts, in their order, would do. */
export function previewClasses(drafts: Draft[], cluster: ObservedCluster): Preview {
  const { settings, priorityClasses } = cluster;
  const view = viewOfCluster(cluster);
  const { valid, errors } = validateDrafts(drafts, cluster);

  const warnings = drafts.flatMap(({ proxyClass, locate }) => {
    const current = view.sources.proxyClasses?.get(proxyClass.metadata.name);
    const all = classWarnings(proxyClass, { current, settings, priorityClasses });
    return warningsForUsers(all, proxyClass, view).slice(0, maxWarningsPerClass).map(locate);
  });

  const planned = settings ? planClassUsers(valid, view, cluster.flavor === "official") : [];
  const changing = sortBy(planned.filter(hasEffect), [({ current }) => current.metadata.name]);
  const [paused, affected] = partition(changing, ({ isPaused }) => isPaused);
  const unused = valid.filter((each) => !planned.some(({ proxyClass }) => proxyClass === each));
  return {
    errors,
    warnings: [
      ...(valid.length > 0 && !settings ? [unknownSettings] : []),
      ...brakeWarnings(drafts, affected.filter(({ restarts }) => restarts).length, cluster),
      ...warnings,
    ],
    affected: affected.map(describeChange),
    paused: paused.map(({ parent }) => parent),
    trialPods: [
      ...trialPodsOf(planned.filter(({ restarts }) => restarts)),
      ...(settings ? unused.map((proxyClass) => samplePodOf(proxyClass, settings)) : []),
    ],
  };
}

function validateDrafts(drafts: Draft[], { proxyClasses, serviceMonitorCrd }: ObservedCluster) {
  const replaced = new Set(drafts.map(({ proxyClass }) => proxyClass.metadata.name));
  const staying = proxyClasses.filter((each) => !replaced.has(each.metadata.name) && isAccepted(each));
  const valid: ProxyClass[] = [];
  const errors: Problem[] = [];
  for (const { proxyClass, locate } of drafts) {
    const violations = validateProxyClass(proxyClass, {
      serviceMonitorCrd,
      readyClasses: [...staying, ...valid],
    });
    if (violations.length === 0) valid.push(proxyClass);
    errors.push(...violations.map(asFinding).map(locate));
  }
  return { valid, errors };
}

/** An empty list of affected proxies must not be taken for "nothing restarts" when that is not known. */
const unknownSettings: Problem = {
  reason: "NotPreviewed",
  message:
    "The operator's settings are not known, so the effect on proxies is not shown. Check that the operator runs.",
};

/** What the class decides about the proxy, as it is now and as it would be. */
function versionsOf({ current, next, liveClass, proxyClass, ignoresClassConfig }: PlannedProxy) {
  const partsOf = (statefulSet: StatefulSet, of: ProxyClass | undefined) => [
    shownPartsOf(statefulSet),
    ...(ignoresClassConfig ? [] : [{ acceptRoutes: of?.spec.tailscale?.acceptRoutes ?? false }]),
  ];
  return [partsOf(current, liveClass), partsOf(next, proxyClass)] as const;
}

const hasEffect = (proxy: PlannedProxy): boolean => proxy.restarts || !isEqual(...versionsOf(proxy));

function describeChange(proxy: PlannedProxy): AffectedProxy {
  const { proxyClass, parent, next, restarts, carries } = proxy;
  const [before, after] = versionsOf(proxy);
  const replicas = next.spec.replicas ?? 1;
  return {
    name: next.metadata.name,
    proxyClass: proxyClass.metadata.name,
    parent,
    restarts,
    replicas,
    before: before.map(yamlWriterFor(proxyClass)).join(configHeading),
    after: after.map(yamlWriterFor(proxyClass)).join(configHeading),
    interrupts: restarts && replicas > 0 ? carries : [],
  };
}

/** The proxies of one draft share a writer, whose cache is freed with the draft. */
const yamlWriterFor = perObject(cachingYamlWriter);

const configHeading = "---\n# The proxy's Tailscale config, which it reloads without a restart.\n";

function shownPartsOf({ metadata, spec }: StatefulSet): object {
  const shown = (map: StringMap = {}) => {
    const rest = omit(map, reservedKeys);
    return Object.keys(rest).length > 0 ? rest : undefined;
  };
  return {
    metadata: {
      name: metadata.name,
      labels: shown(metadata.labels),
      annotations: shown(metadata.annotations),
    },
    spec: { replicas: spec.replicas, template: normalizePodTemplate(spec.template) },
  };
}
