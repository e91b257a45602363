// A user's egress Service on a ProxyGroup is an alias of its backing Service, a ClusterIP Service in the operator's namespace.
// That is the one record of the group and the ports, so cleanup needs none of the user's annotations.

import { minBy } from "es-toolkit";
import { Label, ParentType } from "../../common/names.ts";
import { annotationOf, isDeleting, keyOf, labelOf } from "../../kubernetes/objects.ts";
import type { KubeObject, Service, ServicePort } from "../../kubernetes/types.ts";
import type { Rule } from "../../proxy/formats/egress-entries.ts";
import { parentLabels, parentOf, serviceParent } from "../../proxy/parent.ts";
import { namePrefix } from "../../proxy/standalone/children.ts";
import { type Alias, pointsAtProxy, replacedSpecNote } from "../../proxy/standalone/external-name.ts";

export const healthPort = { name: "tailscale-health-check", onPod: 9002 } as const;

/** Marks a backing Service that nothing should lead to any more. It stays, and keeps its ports, until its entry and slices are gone. */
export const releasingKey = "taildeck/releasing";

/** The group that a backing Service, or a slice of one, is labelled for. Undefined for any other object. */
export function egressGroupOf(object: KubeObject): string | undefined {
  const isEgress =
    labelOf(object, Label.serviceType) === "egress" && parentOf(object)?.type === ParentType.service;
  return (isEgress && labelOf(object, Label.proxyGroup)) || undefined;
}

/** The `namespace/name` of the user's Service that a backing Service or slice is for. */
export function userKeyOf(object: KubeObject): string {
  return keyOf(parentOf(object) ?? { name: "" });
}

export function isReleasing(backing: Service): boolean {
  return isDeleting(backing) || annotationOf(backing, releasingKey) !== undefined;
}

/** The backing Service that counts. The official operator leaves one more behind at each change of group. */
export function backingServiceInUse(service: Service, backings: Service[]): Service | undefined {
  const live = backings.filter((backing) => !isReleasing(backing));
  return (
    live.find(({ metadata }) => pointsAtProxy(service, metadata)) ??
    minBy(live, ({ metadata }) => -Date.parse(metadata.creationTimestamp ?? ""))
  );
}

export function forwardedPortsOf({ spec }: Service): ServicePort[] {
  return (spec.ports ?? []).filter(({ name }) => name !== healthPort.name);
}

function ruleOf({ protocol = "TCP", port, targetPort }: ServicePort): Rule {
  return { protocol, matchPort: Number(targetPort), targetPort: port };
}

export function rulesOf(backing: Service): Rule[] {
  return forwardedPortsOf(backing).map(ruleOf);
}

export function healthUrlOf({ metadata, spec }: Service, clusterDomain: string): string {
  const port = spec.ports?.find(({ name }) => name === healthPort.name)?.port ?? healthPort.onPod;
  return `http://${metadata.name}.${metadata.namespace}.svc.${clusterDomain}:${port}/healthz`;
}

export function backingServiceFor(
  alias: Alias,
  group: string,
  ports: ServicePort[],
  current?: Service,
): Service {
  return {
    metadata: {
      name: alias.name,
      generateName: namePrefix(alias.service),
      namespace: alias.settings.namespace,
      labels: {
        ...parentLabels(serviceParent(alias.service)),
        [Label.proxyGroup]: group,
        [Label.serviceType]: "egress",
      },
      annotations: replacedSpecNote(alias),
    },
    spec: {
      type: "ClusterIP",
      ports,
      // A change of family policy would change its addresses.
      ...(!current && { ipFamilyPolicy: "PreferDualStack" }),
      // With a selector, Kubernetes would add endpoints of its own.
      ...(current?.spec.selector && { selector: {} }),
    },
  };
}
