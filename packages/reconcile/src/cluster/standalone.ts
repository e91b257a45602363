// A standalone proxy serves one object. It is a StatefulSet, its headless Service and a Secret for every replica.

import { compact } from "es-toolkit";
import type { ProxyKind } from "../common/kind.ts";
import { Label } from "../common/names.ts";
import { labelOf } from "../kubernetes/objects.ts";
import type { KubeObject } from "../kubernetes/types.ts";
import { type Layout, layoutOf } from "../proxy/layout.ts";
import { parentFor } from "../proxy/parent.ts";
import type { AcceptedSpec, DesiredProxies } from "../proxy/plan.ts";
import { newProxyName } from "../proxy/standalone/children.ts";
import type { StandaloneProxy } from "../proxy/standalone/proxy.ts";
import {
  canServeMetrics,
  runsInUserspace,
  type StandaloneInput,
  standalonePodName,
  standaloneStatefulSet,
} from "../proxy/standalone/stateful-set.ts";
import type { ClusterView } from "./view.ts";

export interface DesiredStandalone extends DesiredProxies {
  input: StandaloneInput;
}

/** One Secret holds both a replica's config and its state. */
function standaloneLayout(
  kind: ProxyKind,
  owner: KubeObject,
  name: string,
  { settings }: ClusterView,
): Layout {
  const configName = (ordinal: number) => standalonePodName(name, ordinal);
  return layoutOf(kind, owner, settings.namespace, { name, configName });
}

/** `layout` is undefined if the object has no standalone proxy. */
export function standaloneChildren<T extends KubeObject, S extends KubeObject>(
  kind: ProxyKind<T>,
  owner: T,
  view: ClusterView<S>,
) {
  const all = view.childrenOf(parentFor(kind.parentLabels, owner));
  // A child with a group label was made for the same owner on a ProxyGroup.
  const isOwn = (child: KubeObject) => !labelOf(child, Label.proxyGroup);
  const [headless, secrets] = [all.services.filter(isOwn), all.secrets.filter(isOwn)];
  // Any survivor gives the name back, so that deleting one child never starts a second proxy.
  const name =
    (all.statefulSets[0] ?? headless[0])?.metadata.name ?? secrets[0]?.metadata.name.replace(/-\d+$/, "");
  const layout = name ? standaloneLayout(kind, owner, name, view) : undefined;
  return { headless, secrets, layout, replicas: layout ? view.wantedReplicasIn(layout) : [] };
}

/** A name for the owner's Service in the operator's namespace that no other Service there has. */
export function freeProxyName(owner: KubeObject, view: ClusterView): string {
  return newProxyName(owner, (name) => view.service(view.keyOf(name)) !== undefined);
}

export function planStandalone(
  kind: ProxyKind,
  proxy: StandaloneProxy,
  spec: AcceptedSpec,
  view: ClusterView,
): DesiredStandalone {
  const { owner, parent } = proxy;
  const { proxyClass } = spec;
  const name = standaloneChildren(kind, owner, view).layout?.name ?? freeProxyName(owner, view);
  const input = { proxy, name, proxyClass, settings: view.settings };
  return {
    ...spec,
    input,
    layout: standaloneLayout(kind, owner, name, view),
    statefulSet: standaloneStatefulSet(input),
    metrics: {
      parent,
      type: proxy.role,
      statefulSetName: name,
      proxyClass: canServeMetrics(proxy) ? proxyClass : undefined,
    },
  };
}

export function irrelevantToStandalone(proxy: StandaloneProxy): string[] {
  return compact([runsInUserspace(proxy) && "CannotForward", !canServeMetrics(proxy) && "DebugPortOpen"]);
}
