import { difference, isEqual, omit, partition, sortBy } from "es-toolkit";
import { reservedKeys } from "../class/overlay.ts";
import type { Problem } from "../class/problem.ts";
import { asFinding, validateProxyClass } from "../class/validate.ts";
import { classWarnings } from "../class/warnings.ts";
import type { Draft } from "../class/yaml/draft.ts";
import { perObject } from "../common/memoize.ts";
import { Stamp } from "../common/names.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import type { ObjectReference } from "../kubernetes/objects.ts";
import { annotationOf } from "../kubernetes/objects.ts";
import { normalizePodTemplate } from "../kubernetes/pod-template.ts";
import type { PriorityClass, StatefulSet, StringMap } from "../kubernetes/types.ts";
import { isAccepted } from "../proxy/class-selection.ts";
import { officialKeepsForeignKeys, stampStatefulSet, updatedStatefulSet } from "../proxy/stateful-set.ts";
import { brakeWarnings } from "./brakes.ts";
import type { PlannedProxy } from "./proxies.ts";
import { planClassUsers } from "./proxies.ts";
import { cachingYamlWriter } from "./shown-yaml.ts";
import { samplePodOf, type TrialPod, trialPodsOf } from "./trial-pods.ts";
import type { SnapshotWithSettings } from "./users.ts";
import { viewOfCluster, warningsForUsers } from "./users.ts";

/** The cluster as it is now. What is absent is unknown. */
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
  /** YAML, for a diff. */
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
  const live = new Map(cluster.proxyClasses.map((proxyClass) => [proxyClass.metadata.name, proxyClass]));
  const { valid, errors } = validateDrafts(drafts, live, cluster.serviceMonitorCrd);

  const view = viewOfCluster(cluster);

  const warnings = drafts.flatMap(({ proxyClass, locate }) =>
    warningsForUsers(
      classWarnings(proxyClass, { current: live.get(proxyClass.metadata.name), settings, priorityClasses }),
      proxyClass,
      view,
    )
      .slice(0, maxWarningsPerClass)
      .map(locate),
  );

  const changesTo = (proxies: PlannedProxy[]) =>
    sortBy(
      proxies.flatMap((proxy) => describeChange(proxy, live.get(proxy.proxyClass.metadata.name), cluster)),
      ["name"],
    );
  const planned = settings ? planClassUsers(valid, view, cluster.flavor === "official") : [];
  const [paused, free] = partition(planned, ({ isPaused }) => isPaused);
  const [affected, waiting] = [changesTo(free), changesTo(paused)];
  const restarting = new Set(
    [...affected, ...waiting].filter(({ restarts }) => restarts).map(({ name }) => name),
  );
  const withoutProxies = difference(
    valid,
    planned.map(({ proxyClass }) => proxyClass),
  );
  const restarts = affected.filter((proxy) => proxy.restarts).length;
  return {
    errors,
    warnings: [
      ...(valid.length > 0 && !settings ? [unknownSettings] : []),
      ...brakeWarnings(drafts, restarts, cluster),
      ...warnings,
    ],
    affected,
    paused: waiting.map(({ parent }) => parent),
    trialPods: [
      ...trialPodsOf(planned.filter(({ current }) => restarting.has(current.metadata.name))),
      ...(settings ? withoutProxies.map((proxyClass) => samplePodOf(proxyClass, settings)) : []),
    ],
  };
}

function validateDrafts(
  drafts: Draft[],
  live: Map<string, ProxyClass>,
  serviceMonitorCrd: boolean | undefined,
) {
  const replaced = new Set(drafts.map(({ proxyClass }) => proxyClass.metadata.name));
  const staying = [...live]
    .filter(([name, proxyClass]) => !replaced.has(name) && isAccepted(proxyClass))
    .map(([, proxyClass]) => proxyClass);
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

/** An empty list of affected proxies must not be taken for "nothing restarts" when we cannot know. */
const unknownSettings: Problem = {
  reason: "NotPreviewed",
  message:
    "The operator's settings are not known, so the effect on proxies is not shown. Check that the operator runs.",
};

function describeChange(
  proxy: PlannedProxy,
  liveClass: ProxyClass | undefined,
  { flavor }: ObservedCluster,
): AffectedProxy[] {
  const { proxyClass, parent, current, desired, carries } = proxy;
  // The official operator does not record which of the keys that it keeps came from the class.
  const isUnstamped =
    flavor === "official" &&
    officialKeepsForeignKeys(current) &&
    !annotationOf(current, Stamp.operatorVersion);
  const { next, restarts } = updatedStatefulSet(
    isUnstamped ? stampStatefulSet(current, "", liveClass?.spec.statefulSet) : current,
    desired,
  );
  const shown = proxy.ignoresClassConfig ? 1 : undefined;
  const before = classEffects(current, liveClass).slice(0, shown);
  const after = classEffects(next, proxyClass).slice(0, shown);
  if (!restarts && isEqual(before, after)) return [];
  const replicas = next.spec.replicas ?? 1;
  return [
    {
      name: current.metadata.name,
      proxyClass: proxyClass.metadata.name,
      parent,
      restarts,
      replicas,
      before: before.map(yamlWriterFor(proxyClass)).join(configHeading),
      after: after.map(yamlWriterFor(proxyClass)).join(configHeading),
      interrupts: restarts && replicas > 0 ? carries : [],
    },
  ];
}

/** The proxies of one draft share a writer, whose cache is freed with the draft. */
const yamlWriterFor = perObject(cachingYamlWriter);

const configHeading = "---\n# The proxy's Tailscale config, which it reloads without a restart.\n";

/** What a class can change about a proxy: its StatefulSet and its config. */
function classEffects({ metadata, spec }: StatefulSet, proxyClass: ProxyClass | undefined): object[] {
  const shown = (map: StringMap = {}) => {
    const rest = omit(map, reservedKeys);
    return Object.keys(rest).length > 0 ? rest : undefined;
  };
  const statefulSet = {
    metadata: {
      name: metadata.name,
      labels: shown(metadata.labels),
      annotations: shown(metadata.annotations),
    },
    spec: { replicas: spec.replicas, template: normalizePodTemplate(spec.template) },
  };
  return [statefulSet, { acceptRoutes: proxyClass?.spec.tailscale?.acceptRoutes ?? false }];
}
