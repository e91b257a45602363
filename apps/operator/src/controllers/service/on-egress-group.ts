import { freeProxyName, portKeysOf } from "@taildeck/reconcile/cluster";
import { Annotation, Finalizer } from "@taildeck/reconcile/common";
import type { ProxyGroup } from "@taildeck/reconcile/crds";
import {
  backingServiceFor,
  backingServiceInUse,
  egressGroupOf,
  intentOf,
  isReleasing,
  planPorts,
  releasingKey,
  rulesOf,
  egressStatus as status,
  tailnetTargetOf,
  userKeyOf,
} from "@taildeck/reconcile/exposure";
import { type EgressGroupPlan, egressGroupBlocked } from "@taildeck/reconcile/kinds/service";
import { annotationOf, hasFinalizer, isDeleting, keyOf, type Service } from "@taildeck/reconcile/kubernetes";
import { type Alias, isSameForwarding, restorePatch, serviceParent } from "@taildeck/reconcile/proxy";
import type { Context } from "../../runtime/context.ts";
import { type Enqueue, enqueueAll, onSummaryChange, stall } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import { done, type Result, stalled } from "../../runtime/result.ts";
import { onBackingServiceChange } from "../egress/watch.ts";
import type { Mode } from "../exposure/modes.ts";
import { gatherMs } from "../exposure/watch.ts";
import type { Aliases } from "./alias.ts";

function watch(enqueue: Enqueue, context: Context, awaitingPorts: Set<string>): void {
  const { cluster, view } = context;
  onBackingServiceChange(context, (backing) => {
    for (const key of [userKeyOf(backing), ...awaitingPorts]) enqueue(key, gatherMs);
    awaitingPorts.clear();
  });
  const summaryOf = (group: ProxyGroup) => [
    isDeleting(group),
    group.status?.conditions?.map(({ status, reason }) => [status, reason]),
  ];
  const isEgress = (service: Service) => intentOf(service, view.settings).mode === "haEgress";
  onSummaryChange(cluster.proxyGroups, summaryOf, ({ object }) =>
    enqueueAll(enqueue, view.servicesNamingGroup(object.metadata.name).filter(isEgress)),
  );
}

/** Egress through a ProxyGroup. This side writes the backing Service; from that, the group writes its entry and the backing Service's controller its slices. */
export function haEgressMode(context: Context, aliases: Aliases): Mode<Service, EgressGroupPlan> {
  const { cluster, view, settings } = context;
  const { egress } = view;
  /** The ports of backing Services whose write is under way, which no cache shows yet. */
  const reservedPorts = new Set<string>();
  /** The keys of Services whose group has no port left for them. */
  const awaitingPorts = new Set<string>();
  const backingsOf = (service: Service) => egress.backingServicesFor(keyOf(service.metadata));
  const backingOf = (service: Service) => backingServiceInUse(service, backingsOf(service));

  function aliasOf(service: Service): Alias {
    const name = backingOf(service)?.metadata.name ?? freeProxyName(service, view);
    return { service, intent: { direction: "egress" }, name, settings };
  }

  /** Undefined if the group has run out of ports. */
  function planBacking(alias: Alias, group: string): Service | undefined {
    const { service, name } = alias;
    const backing = backingOf(service);
    const usersOf = egress.portUsersOn(group, name, reservedPorts);
    const ports = planPorts({ service, group, backing, usersOf });
    return ports && backingServiceFor(alias, group, ports, backing);
  }

  function reportOutOfPorts(pass: Pass<Service>, group: string): Result {
    awaitingPorts.add(keyOf(pass.object.metadata));
    return stall(pass, [status.configurationFailed(pass.object, group, status.outOfPorts(group))]);
  }

  async function markReleasing(pass: Pass<Service>, unwanted: Service[]): Promise<void> {
    for (const { metadata } of unwanted.filter((backing) => !isReleasing(backing))) {
      const { name, namespace, labels } = metadata;
      const annotations = { [releasingKey]: "true" };
      await pass.ensure(cluster.services, { metadata: { name, namespace, labels, annotations }, spec: {} });
    }
  }

  async function provision(pass: Pass<Service>, group: ProxyGroup): Promise<Result> {
    const { name } = group.metadata;
    await pass.addFinalizer(Finalizer.default);
    const alias = aliasOf(pass.object);
    const wanted = planBacking(alias, name);
    if (!wanted) return reportOutOfPorts(pass, name);
    // The ports are reserved in the same tick that planned them.
    const ports = portKeysOf(wanted);
    for (const port of ports) reservedPorts.add(port);
    const backing = await pass.ensure(cluster.services, wanted).finally(() => {
      for (const port of ports) reservedPorts.delete(port);
    });

    await aliases.apply(pass, alias);
    const service = pass.object;
    const leftOver = backingsOf(service).filter(({ metadata }) => metadata.name !== alias.name);
    await markReleasing(pass, leftOver);

    const forwarding = { tailnetTarget: tailnetTargetOf(service), ports: rulesOf(backing) };
    pass.report({
      conditions: isSameForwarding(egress.entriesOn(name).get(alias.name), forwarding)
        ? [status.configured(service, name)]
        : status.awaitingEntry(service, group),
    });
    return done;
  }

  return {
    conditionTypes: status.egressConditions,

    watches: (enqueue) => watch(enqueue, context, awaitingPorts),

    // A standalone proxy uses the same finalizer, so the finalizer counts here only if the Service has no such proxy.
    isInUse: (service) =>
      backingsOf(service).length > 0 ||
      (hasFinalizer(service, Finalizer.default) &&
        Object.values(view.childrenOf(serviceParent(service))).every(({ length }) => length === 0)),

    failure(cause, service) {
      const group = annotationOf(service, Annotation.proxyGroup) ?? "";
      return { conditions: [status.configurationFailed(service, group, cause)] };
    },

    async check(pass, plan) {
      // `serving` replaces this condition once there is a backing Service to report on.
      pass.report({ conditions: [status.resourcesNotReady] });
      if (plan.action === "blocked") {
        pass.report(egressGroupBlocked(pass.object, plan));
        return stalled;
      }
      pass.report({ conditions: [status.valid] });
      const { name } = plan.group.metadata;
      return planBacking(aliasOf(pass.object), name)
        ? () => provision(pass, plan.group)
        : reportOutOfPorts(pass, name);
    },

    async tearDown(pass) {
      const left = backingsOf(pass.object);
      for (const backing of left) {
        const restore = !isDeleting(pass.object) && restorePatch(pass.object, backing);
        if (restore) await pass.patch(restore);
      }
      await markReleasing(pass, left);
      if (left.length > 0) return false;
      pass.removeFinalizer(Finalizer.default);
      return true;
    },

    serving(service) {
      const backing = backingOf(service);
      if (!backing) return {};
      const group = egressGroupOf(backing);
      const routing = {
        backing,
        group: egress.group(group),
        replicas: egress.replicasOf(group),
        entry: egress.entriesOn(group).get(backing.metadata.name),
        slices: egress.slicesOf(keyOf(backing.metadata)),
      };
      return { conditions: [status.readiness(routing)] };
    },
  };
}
