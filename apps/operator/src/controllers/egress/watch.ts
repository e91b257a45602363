import { changedKeys } from "@taildeck/reconcile/common";
import { isPodUp, serviceKeyOfSlice } from "@taildeck/reconcile/exposure";
import {
  type KubeObject,
  type Pod,
  podIpsOf,
  type Secret,
  type Service,
} from "@taildeck/reconcile/kubernetes";
import { entriesOf, proxyStateOf } from "@taildeck/reconcile/proxy";
import { isEqual } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import { onSummaryChange } from "../../runtime/controller.ts";
import { summaryOfGroup } from "../exposure/watch.ts";

const summaryOfPod = (pod: Pod | undefined) => isPodUp(pod) && [pod.metadata.uid, podIpsOf(pod)];

const appliedIn = (secret: Secret | undefined) => (secret && proxyStateOf(secret).egress) ?? {};

/** Calls back with only the backing Services that a change affects, so that adding a Service enqueues no other. */
export function onBackingServiceChange(
  { cluster, view }: Context,
  listener: (backing: Service) => void,
): void {
  const { egress } = view;
  const notify = (backing: Service | undefined) => egress.owns(backing) && listener(backing);
  const notifyNamed = (name: string) => notify(egress.backingService(name));
  // A backing Service that is moving to another group has lost the label, but still has an entry here.
  const notifyAllOn = (group: string) => {
    egress.backingServicesOn(group).forEach(notify);
    egress.entriesOn(group).keys().forEach(notifyNamed);
  };
  const egressGroupOwning = (child: KubeObject) =>
    egress.group(view.groupOwning(child)?.metadata.name)?.metadata.name;

  cluster.services.onChange(({ before, after }) => {
    notify(before);
    if (egress.owns(after)) [after, ...egress.sharingPortsWith(after)].forEach(notify);
  });

  cluster.endpointSlices.onChange(({ before, after }) => {
    for (const slice of [before, after])
      if (egress.owns(slice)) notify(cluster.services.get(serviceKeyOfSlice(slice) ?? ""));
  });

  onSummaryChange(cluster.proxyGroups, summaryOfGroup, ({ object }) => notifyAllOn(object.metadata.name));

  cluster.pods.onChange(({ object, before, after }) => {
    const group = egressGroupOwning(object);
    if (group && !isEqual(summaryOfPod(before), summaryOfPod(after))) notifyAllOn(group);
  });

  cluster.secrets.onChange(({ object, before, after }) => {
    const group = egressGroupOwning(object);
    if (!group) return;
    const [was, is] = [appliedIn(before), appliedIn(after)];
    if (was.podIPv4 !== is.podIPv4 || was.podIPv6 !== is.podIPv6) return notifyAllOn(group);
    for (const [name, { key }] of egress.entriesOn(group))
      if (!isEqual(was.services?.[key], is.services?.[key])) notifyNamed(name);
  });

  cluster.configMaps.onChange(({ before, after }) =>
    changedKeys(entriesOf(before), entriesOf(after)).forEach(notifyNamed),
  );
}
