import { uniqBy } from "es-toolkit";
import type { OperatorSettings } from "../common/settings.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import type { Pod, StatefulSet } from "../kubernetes/types.ts";
import type { StandaloneProxy } from "../proxy/standalone/proxy.ts";
import { standaloneStatefulSet } from "../proxy/standalone/stateful-set.ts";
import type { PlannedProxy } from "./proxies.ts";

/** A Pod that a class would bring about, for the API server to judge in a dry run. */
export interface TrialPod {
  proxyClass: string;
  /** The kind of the proxy's parent. It is absent if the class has no proxy yet, and the Pod is only a sample. */
  parentKind?: string;
  pod: Pod;
}

const trialName = "taildeck-preview";

function podOf({ metadata: { namespace }, spec: { template } }: StatefulSet): Pod {
  const { labels, annotations } = template.metadata ?? {};
  return { metadata: { namespace, name: trialName, labels, annotations }, spec: template.spec } as Pod;
}

/** Admission judges two Pods alike if they have the same class, kind, security contexts and resources. */
function admissionKeyOf({ proxyClass, parent, next }: PlannedProxy): string {
  const { initContainers = [], containers = [] } = next.spec.template.spec ?? {};
  const parts = [...initContainers, ...containers].map((each) => [
    each.name,
    each.securityContext,
    each.resources,
  ]);
  return JSON.stringify([proxyClass.metadata.name, parent.kind, parts]);
}

/** Proxies that admission judges alike share one Pod, so that the number of dry runs does not grow with the cluster. */
export function trialPodsOf(restarting: PlannedProxy[]): TrialPod[] {
  return uniqBy(restarting, admissionKeyOf).map(({ proxyClass, parent, next }) => ({
    proxyClass: proxyClass.metadata.name,
    parentKind: parent.kind,
    pod: podOf(next),
  }));
}

/** The sample is an Ingress's proxy, which needs the fewest privileges. It has an init container if the class configures one. */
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
