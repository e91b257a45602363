import { uniqBy } from "es-toolkit";
import type { OperatorSettings } from "../common/settings.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import type { Pod, StatefulSet } from "../kubernetes/types.ts";
import type { StandaloneProxy } from "../proxy/standalone/proxy.ts";
import { standaloneStatefulSet } from "../proxy/standalone/stateful-set.ts";
import { updatedStatefulSet } from "../proxy/stateful-set.ts";
import type { PlannedProxy } from "./proxies.ts";

/** A Pod that a class would bring about, for the API server to judge in a dry run. */
export interface TrialPod {
  proxyClass: string;
  /** The kind of the proxy's parent. Absent for the sample of a class that has no proxy yet. */
  parentKind?: string;
  pod: Pod;
}

const trialName = "taildeck-preview";

function podOf({ metadata: { namespace }, spec: { template } }: StatefulSet): Pod {
  const { labels, annotations } = template.metadata ?? {};
  return { metadata: { namespace, name: trialName, labels, annotations }, spec: template.spec } as Pod;
}

/** What admission looks at, and what differs between two proxies of one class. */
function shapeOf({ proxyClass, parent, desired }: PlannedProxy): string {
  const { initContainers = [], containers = [] } = desired.spec.template.spec ?? {};
  const parts = [...initContainers, ...containers].map((each) => [
    each.name,
    each.securityContext,
    each.resources,
  ]);
  return JSON.stringify([proxyClass.metadata.name, parent.kind, parts]);
}

/** One Pod for each shape among these proxies, so that the dry runs do not grow with the fleet. */
export function trialPodsOf(restarting: PlannedProxy[]): TrialPod[] {
  return uniqBy(restarting, shapeOf).map(({ proxyClass, parent, current, desired }) => ({
    proxyClass: proxyClass.metadata.name,
    parentKind: parent.kind,
    pod: podOf(updatedStatefulSet(current, desired).next),
  }));
}

/** An Ingress's proxy asks for the least, so it is the sample unless the class is meant for one with an init container. */
export function samplePodOf(proxyClass: ProxyClass, settings: OperatorSettings): TrialPod {
  const forwardsClusterTraffic = proxyClass.spec.statefulSet?.pod?.tailscaleInitContainer !== undefined;
  const proxy: StandaloneProxy = {
    role: "ingress_resource",
    owner: { metadata: { name: trialName, uid: trialName } },
    parent: { type: "ingress", namespace: settings.namespace, name: trialName },

    hostnames: [trialName],
    serve: { config: "", forwardsClusterTraffic },
  };
  const statefulSet = standaloneStatefulSet({ proxy, name: trialName, proxyClass, settings });
  return { proxyClass: proxyClass.metadata.name, pod: podOf(statefulSet) };
}
