// What would become of the running proxies under Taildeck, by the planners that its operator calls.

import { fieldChanges } from "@taildeck/reconcile/class/changed-fields";
import { validateProxyClass } from "@taildeck/reconcile/class/validate";
import type { OperatorSettings } from "@taildeck/reconcile/common/settings";
import type { DnsConfig } from "@taildeck/reconcile/crds/dns-config";
import type { ProxyClass } from "@taildeck/reconcile/crds/proxy-class";
import type { ProxyGroupPolicy } from "@taildeck/reconcile/crds/proxy-group-policy";
import type { Recorder } from "@taildeck/reconcile/crds/recorder";
import {
  activeDnsConfig,
  nameserverDeployment,
  updatedDeployment,
} from "@taildeck/reconcile/kinds/dns-config/nameserver";
import { peerRelayParent } from "@taildeck/reconcile/kinds/peer-relay/names";
import { guardedNamespaceOf, isGenerated } from "@taildeck/reconcile/kinds/proxy-group-policy/admission";
import { recorderParent } from "@taildeck/reconcile/kinds/recorder/names";
import { recorderStatefulSet } from "@taildeck/reconcile/kinds/recorder/stateful-set";
import { recorderViolation } from "@taildeck/reconcile/kinds/recorder/validate";
import { loginUrlOf } from "@taildeck/reconcile/kinds/tailnet/credentials";
import { isDeleting } from "@taildeck/reconcile/kubernetes/objects";
import { normalizePodTemplate } from "@taildeck/reconcile/kubernetes/pod-template";
import type {
  AdmissionPolicy,
  Deployment,
  Pod,
  PodTemplate,
  StatefulSet,
} from "@taildeck/reconcile/kubernetes/types";
import { canUseTailnet, planAllProxies, type Workloads } from "@taildeck/reconcile/preview/proxies";
import { standaloneOwners } from "@taildeck/reconcile/preview/users";
import { verdictOn } from "@taildeck/reconcile/proxy/class-selection";
import {
  connectorParent,
  ingressParent,
  parentKey,
  parentKeysOf,
  parentOf,
  serviceParent,
} from "@taildeck/reconcile/proxy/parent";
import { isPaused } from "@taildeck/reconcile/proxy/pause";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { updatedStatefulSet } from "@taildeck/reconcile/proxy/stateful-set";
import {
  cloneDeepWith,
  compact,
  difference,
  intersection,
  isPlainObject,
  range,
  sortBy,
  uniq,
} from "es-toolkit";

export interface Running extends Omit<Workloads, "flavor"> {
  proxyClasses: ProxyClass[];
  dnsConfigs: DnsConfig[];
  deployments: Deployment[];
  nameserverPods: Pod[];
  recorders: Recorder[];
  proxyGroupPolicies: ProxyGroupPolicy[];
  admissionPolicies: AdmissionPolicy[];
}

export interface Restart {
  pod: string;
  cause: string;
}

export interface Effects {
  restarts: Restart[];
  /** The StatefulSets that Taildeck will write to. */
  adopted: StatefulSet[];
  /** Those that keep running untouched: paused, or of an object that is not valid. */
  untouched: StatefulSet[];
  /** The namespaces that have a ProxyGroupPolicy. */
  guarded: string[];
  /** Those that have none, and so lose the admission policies that were left behind. */
  unguarded: string[];
}

const maxFields = 5;
const standaloneParents = new Map([
  ["Service", serviceParent],
  ["Ingress", ingressParent],
  ["Connector", connectorParent],
]);

/** So that a path says `env.PORT`, and not only `env`. */
function listsByName(value: object): object {
  return cloneDeepWith(value, (list) =>
    Array.isArray(list) && list.every((item) => isPlainObject(item) && item.name)
      ? Object.fromEntries(list.map((item) => [item.name, listsByName(item)]))
      : undefined,
  );
}

/** Without values, since a class's may be secret. */
function differences(...templates: [PodTemplate, PodTemplate]): string {
  const [before = {}, after = {}] = templates.map((each) => ({
    spec: listsByName(normalizePodTemplate(each)),
  }));
  const paths = fieldChanges(before, after).map(({ path }) => path.slice(1).join("."));
  const more = paths.length > maxFields ? ` and ${paths.length - maxFields} more` : "";
  return `changes ${paths.slice(0, maxFields).join(", ") || "the order of a list, or the selector"}${more}`;
}

function podsOf({ metadata, spec }: StatefulSet, cause: string): Restart[] {
  return range(spec.replicas ?? 1).map((ordinal) => ({ pod: `${metadata.name}-${ordinal}`, cause }));
}

function nameserverRestarts(running: Running, namespace: string): Restart[] {
  const current = running.deployments.find((each) => parentOf(each)?.type === "nameserver");
  const service = running.services.find((each) => parentOf(each)?.type === "nameserver");
  const config = activeDnsConfig(running.dnsConfigs, service);
  const next = current && config && updatedDeployment(current, nameserverDeployment(config, namespace));
  if (!next || next.spec.template === current.spec.template) return [];
  const cause = differences(current.spec.template, next.spec.template);
  return running.nameserverPods.map(({ metadata }) => ({ pod: metadata.name, cause }));
}

/** The preview leaves them out, since no class applies to them. */
function planRecorders({ recorders, statefulSets, tailnets }: Running, settings: OperatorSettings) {
  const running = new Map(statefulSets.map((each) => [parentKeysOf(each)[0], each]));
  return recorders.flatMap((recorder) => {
    const current = running.get(parentKey(recorderParent(recorder)));
    const tailnetName = tailnetOf(recorder);
    if (
      !current ||
      isDeleting(recorder) ||
      recorderViolation(recorder) ||
      !canUseTailnet(tailnetName, tailnets)
    )
      return [];
    const tailnet = tailnets?.find(({ metadata }) => metadata.name === tailnetName);
    const loginUrl = tailnet ? loginUrlOf(tailnet) : settings.loginUrl;
    const desired = recorderStatefulSet({ recorder, settings, loginUrl, current });
    return { current, desired, isPaused: isPaused(recorder) || isPaused(tailnet) };
  });
}

function admissionEffects({ proxyGroupPolicies, admissionPolicies }: Running) {
  const guarded = uniq(compact(proxyGroupPolicies.map(({ metadata }) => metadata.namespace)));
  const enforced = uniq(compact(admissionPolicies.filter(isGenerated).map(guardedNamespaceOf)));
  return { guarded, unguarded: difference(enforced, guarded) };
}

/** The official operator leaves a proxy running when its Service moves onto a group. */
function unwantedProxies(running: Running, settings: OperatorSettings): StatefulSet[] {
  const wanted = new Set(
    standaloneOwners(running, settings).flatMap(({ reference: { kind, ...metadata } }) => {
      const parent = standaloneParents.get(kind)?.({ metadata });
      return parent ? parentKey(parent) : [];
    }),
  );
  for (const relay of running.peerRelays ?? []) wanted.add(parentKey(peerRelayParent(relay)));
  return running.statefulSets.filter((each) =>
    parentKeysOf(each).some((key) => /^(svc|ingress|connector|peerrelay)\//.test(key) && !wanted.has(key)),
  );
}

export function effectsOf(running: Running, settings: OperatorSettings): Effects {
  // The official operator's verdict covers what depends on the cluster: the ServiceMonitor CRD and node ports.
  const usable = running.proxyClasses.filter(
    (each) =>
      !isDeleting(each) &&
      verdictOn(each) !== "invalid" &&
      validateProxyClass(each, { readyClasses: [] }).length === 0,
  );
  const planned = [
    ...planAllProxies(usable, { ...running, flavor: "taildeck" }, settings),
    ...planRecorders(running, settings),
  ];
  const restarts = planned.flatMap(({ current, desired }) => {
    const { next, restarts } = updatedStatefulSet(current, desired);
    return restarts ? podsOf(current, differences(current.spec.template, next.spec.template)) : [];
  });

  const adopted = new Set(planned.filter(({ isPaused }) => !isPaused).map(({ current }) => current));
  const others = running.statefulSets.filter((each) => !adopted.has(each) && !isDeleting(each));
  const unwanted = intersection(others, unwantedProxies(running, settings));
  const removals = unwanted.flatMap((each) =>
    podsOf(each, "may be removed, since nothing asks for this proxy any more"),
  );
  return {
    restarts: sortBy([...restarts, ...removals, ...nameserverRestarts(running, settings.namespace)], ["pod"]),
    adopted: [...adopted],
    untouched: difference(others, unwanted),
    ...admissionEffects(running),
  };
}
