import { ConditionType, ParentType } from "@taildeck/reconcile/common/names";
import type { ProxyGroup } from "@taildeck/reconcile/crds/proxy-group";
import { isPodUp } from "@taildeck/reconcile/exposure/egress/replicas";
import { serviceKeyOfSlice } from "@taildeck/reconcile/exposure/endpoints";
import { isTrue } from "@taildeck/reconcile/kubernetes/conditions";
import { isDeleting, podIpsOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject, Pod, Secret, Service } from "@taildeck/reconcile/kubernetes/types";
import { entriesOf } from "@taildeck/reconcile/proxy/formats/egress-entries";
import { parentOf } from "@taildeck/reconcile/proxy/parent";
import { proxyStateOf } from "@taildeck/reconcile/proxy/state";
import { isEqual } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";

const summaryOfPod = (pod: Pod | undefined) => isPodUp(pod) && [pod.metadata.uid, podIpsOf(pod)];
const summaryOfGroup = (group: ProxyGroup | undefined) =>
  group && [group.spec, isDeleting(group), isTrue(group, ConditionType.groupAvailable)];
const appliedIn = (secret: Secret | undefined) => (secret && proxyStateOf(secret).egress) ?? {};

/** Names only the backing Services that a change bears on, so that one more Service enqueues no other. */
export function onBackingServiceChange(
  { cluster, view: { egress } }: Context,
  listener: (backing: Service) => void,
): void {
  const tell = (backing: Service | undefined) => egress.owns(backing) && listener(backing);
  const tellNamed = (name: string) => tell(egress.backingService(name));
  // A backing Service that is moving away is on the group by its entry alone.
  const tellAllOn = (group: string) => {
    egress.backingServicesOn(group).forEach(tell);
    egress.entriesOn(group).keys().forEach(tellNamed);
  };
  const egressGroupOwning = (child: KubeObject) => {
    const parent = parentOf(child);
    return parent?.type === ParentType.group && egress.group(parent.name) ? parent.name : undefined;
  };

  cluster.services.onChange(({ before, after }) => {
    tell(before);
    if (egress.owns(after)) [after, ...egress.sharingPortsWith(after)].forEach(tell);
  });

  cluster.endpointSlices.onChange(({ before, after }) => {
    for (const slice of [before, after])
      if (egress.owns(slice)) tell(cluster.services.get(serviceKeyOfSlice(slice) ?? ""));
  });

  cluster.proxyGroups.onChange(({ object, before, after }) => {
    if (!isEqual(summaryOfGroup(before), summaryOfGroup(after))) tellAllOn(object.metadata.name);
  });

  cluster.pods.onChange(({ object, before, after }) => {
    const group = egressGroupOwning(object);
    if (group && !isEqual(summaryOfPod(before), summaryOfPod(after))) tellAllOn(group);
  });

  cluster.secrets.onChange(({ object, before, after }) => {
    const group = egressGroupOwning(object);
    if (!group) return;
    const [was, is] = [appliedIn(before), appliedIn(after)];
    if (was.podIPv4 !== is.podIPv4 || was.podIPv6 !== is.podIPv6) return tellAllOn(group);
    for (const [name, { key }] of egress.entriesOn(group))
      if (!isEqual(was.services?.[key], is.services?.[key])) tellNamed(name);
  });

  cluster.configMaps.onChange(({ before, after }) => {
    const [was, is] = [entriesOf(before), entriesOf(after)];
    for (const name of new Set([...was.keys(), ...is.keys()]))
      if (!isEqual(was.get(name), is.get(name))) tellNamed(name);
  });
}
