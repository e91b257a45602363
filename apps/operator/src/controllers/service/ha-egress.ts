import { Annotation, ConditionType, Finalizer } from "@taildeck/reconcile/common/names";
import type { ProxyGroup } from "@taildeck/reconcile/crds/proxy-group";
import { planPorts } from "@taildeck/reconcile/exposure/egress/ports";
import {
  egressGroupOf,
  egressRelayService,
  isReleasing,
  relayInUse,
  releasingKey,
  rulesOf,
  userKeyOf,
} from "@taildeck/reconcile/exposure/egress/relay";
import * as status from "@taildeck/reconcile/exposure/egress/status";
import { egressViolations, tailnetTargetOf } from "@taildeck/reconcile/exposure/egress/validate";
import { isTrue } from "@taildeck/reconcile/kubernetes/conditions";
import { annotationOf, hasFinalizer, isDeleting, keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import { isSameForwarding } from "@taildeck/reconcile/proxy/formats/egress-entries";
import { serviceParent } from "@taildeck/reconcile/proxy/parent";
import { newProxyName } from "@taildeck/reconcile/proxy/standalone/children";
import { type Alias, aliasPatch, restorePatch } from "@taildeck/reconcile/proxy/standalone/external-name";
import { isEqual } from "es-toolkit";
import type { Context } from "../../context.ts";
import { type Wake, wakeAll } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import { onRelayChange } from "../egress/watch.ts";
import type { Mode } from "../modes.ts";
import type { Aliases } from "./alias.ts";

/** Replicas report one after another; waiting a moment makes that one status write. */
const gatherMs = 100;

function watch(wake: Wake, context: Context, awaitingPorts: Set<string>): void {
  const { cluster, relays } = context;
  onRelayChange(context, (relay) => {
    for (const key of [userKeyOf(relay), ...awaitingPorts]) wake(key, gatherMs);
    awaitingPorts.clear();
  });
  const summaryOf = (group?: ProxyGroup) =>
    group && [isDeleting(group), group.status?.conditions?.map(({ status, reason }) => [status, reason])];
  cluster.proxyGroups.onChange(({ object, before, after }) => {
    if (!isEqual(summaryOf(before), summaryOf(after)))
      wakeAll(wake, relays.servicesAskingFor(object.metadata.name));
  });
}

/** Egress through a ProxyGroup. This side writes the relay; from that, the group writes its entry and the relay's controller its slices. */
export function haEgressMode(context: Context, aliases: Aliases): Mode {
  const { cluster, relays, settings } = context;
  /** The keys of Services whose group has no port left for them. */
  const awaitingPorts = new Set<string>();
  const relaysOf = (service: Service) => relays.relaysFor(keyOf(service.metadata));
  const relayOf = (service: Service) => relayInUse(service, relaysOf(service));

  function aliasOf(service: Service): Alias {
    const name =
      relayOf(service)?.metadata.name ??
      newProxyName(service, (taken) => cluster.services.get(cluster.keyOf(taken)) !== undefined);
    return { service, intent: { direction: "egress" }, name, settings };
  }

  /** Undefined if the group has run out of ports. */
  function planRelay(alias: Alias, group: string): Service | undefined {
    const { service, name } = alias;
    const relay = relayOf(service);
    const ports = planPorts({ service, group, relay, holdersOf: relays.holdersOn(group, name) });
    return ports && egressRelayService(alias, group, ports, relay);
  }

  function reportOutOfPorts(pass: Pass<Service>, group: string): undefined {
    awaitingPorts.add(keyOf(pass.object.metadata));
    pass.report({ conditions: [status.configurationFailed(pass.object, group, status.outOfPorts(group))] });
  }

  async function markReleasing(pass: Pass<Service>, unwanted: Service[]): Promise<void> {
    for (const { metadata } of unwanted.filter((relay) => !isReleasing(relay))) {
      const { name, namespace, labels } = metadata;
      const annotations = { [releasingKey]: "true" };
      await pass.ensure(cluster.services, { metadata: { name, namespace, labels, annotations }, spec: {} });
    }
  }

  async function provision(pass: Pass<Service>, group: ProxyGroup): Promise<void> {
    const { name } = group.metadata;
    await pass.holdWith(Finalizer.default);
    const alias = aliasOf(pass.object);
    const wanted = planRelay(alias, name);
    if (!wanted) return reportOutOfPorts(pass, name);
    const relay = await relays.reserving(wanted, () => pass.ensure(cluster.services, wanted));

    const patch = aliasPatch(alias);
    if (patch) await aliases.apply(pass, patch);
    const service = pass.object;
    const leftOver = relaysOf(service).filter(({ metadata }) => metadata.name !== alias.name);
    await markReleasing(pass, leftOver);

    const forwarding = { tailnetTarget: tailnetTargetOf(service), ports: rulesOf(relay) };
    pass.report({
      conditions: isSameForwarding(relays.entriesOn(name).get(alias.name), forwarding)
        ? [status.configured(service, name)]
        : status.awaitingEntry(service, group),
    });
  }

  /** Whether going to `group` means giving up a standalone proxy, or another group that has Pods. */
  function isServedElsewhere(service: Service, group: string): boolean {
    const relay = relayOf(service);
    if (!relay) return cluster.childrenOf(serviceParent(service)).statefulSets.length > 0;
    return egressGroupOf(relay) !== group && cluster.hasReadyBackend(keyOf(relay.metadata));
  }

  return {
    conditionTypes: status.egressConditions,

    groupsOf: (service) => relaysOf(service).map(egressGroupOf),

    watch: (wake) => watch(wake, context, awaitingPorts),

    // The finalizer is a standalone proxy's too, so alone it counts only when there is no such proxy.
    isInUse: (service) =>
      relaysOf(service).length > 0 ||
      (hasFinalizer(service, Finalizer.default) &&
        Object.values(cluster.childrenOf(serviceParent(service))).every(({ length }) => length === 0)),

    failure(cause, service) {
      const group = annotationOf(service, Annotation.proxyGroup) ?? "";
      return { conditions: [status.configurationFailed(service, group, cause)] };
    },

    async prepare(pass, intent) {
      if (intent.mode !== "haEgress") return undefined;
      const service = pass.object;
      // Stands only while there is no relay to report on.
      pass.report({ conditions: [status.resourcesNotReady] });
      const group = cluster.proxyGroups.get(intent.group);
      const violations = egressViolations(service, group);
      if (violations.length) return void pass.report(status.invalid(violations));
      if (!group || isDeleting(group)) return void pass.report(status.groupNotFound(intent.group));
      pass.report({ conditions: [status.valid] });

      if (isServedElsewhere(service, intent.group) && !isTrue(group, ConditionType.groupAvailable)) {
        const message = `waiting for a replica of ProxyGroup "${intent.group}" to run`;
        return void pass.report({ conditions: [status.notConfiguredYet(service, intent.group, message)] });
      }
      if (!planRelay(aliasOf(service), intent.group)) return reportOutOfPorts(pass, intent.group);
      return () => provision(pass, group);
    },

    async tearDown(pass) {
      const left = relaysOf(pass.object);
      for (const relay of left) {
        const restore = !isDeleting(pass.object) && restorePatch(pass.object, relay);
        if (restore) await pass.patch(restore);
      }
      await markReleasing(pass, left);
      if (left.length > 0) return false;
      pass.release(Finalizer.default);
      return true;
    },

    serving(service) {
      const relay = relayOf(service);
      if (!relay) return {};
      const group = egressGroupOf(relay);
      const carriage = {
        relay,
        group: relays.group(group),
        replicas: relays.replicasOf(group),
        entry: relays.entriesOn(group).get(relay.metadata.name),
        slices: relays.slicesOf(keyOf(relay.metadata)),
      };
      return { conditions: [status.readiness(carriage)] };
    },
  };
}
