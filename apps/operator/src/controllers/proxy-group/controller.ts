import { ConditionType, Finalizer } from "@taildeck/reconcile/common/names";
import type { ReportedCondition } from "@taildeck/reconcile/common/report";
import type { ProxyGroup } from "@taildeck/reconcile/crds/proxy-group";
import type { Traffic } from "@taildeck/reconcile/exposure/tailscale-service/traffic";
import { apiServerReport, awaitedName } from "@taildeck/reconcile/kinds/proxy-group/api-server/status";
import {
  availabilityReport,
  groupClassNotReady,
  groupFails,
  readiness,
} from "@taildeck/reconcile/kinds/proxy-group/status";
import { authAccountViolation, groupViolation } from "@taildeck/reconcile/kinds/proxy-group/validate";
import { hasFinalizer, isDeleting } from "@taildeck/reconcile/kubernetes/objects";
import { classNameOfGroup } from "@taildeck/reconcile/proxy/class-selection";
import { authProxyAccount, impersonates, isApiServerGroup } from "@taildeck/reconcile/proxy/group/api-server";
import { groupLayout } from "@taildeck/reconcile/proxy/group/names";
import { tagsInSpec, tailnetOf } from "@taildeck/reconcile/proxy/spec";
import type { Context } from "../../context.ts";
import type { Controller } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import { adoptNames, releaseNames, syncName, tearDownName } from "../api-server/name.ts";
import { recordDevices, retireAll, retireSurplus, tagsReport } from "../devices.ts";
import { writeEntries } from "../egress/entries.ts";
import { syncGroupMetrics } from "./metrics.ts";
import { ensureFixtures, provisionGroup } from "./provision.ts";
import { syncNodePorts } from "./static-endpoints.ts";
import { closeDeadEnds, writeTraffic } from "./traffic.ts";
import { watchGroups } from "./watch.ts";

/** Applies the spec, and returns what `ProxyGroupReady` should say. */
async function applySpec(
  pass: Pass<ProxyGroup>,
  context: Context,
  traffic: Traffic | undefined,
): Promise<ReportedCondition[]> {
  const { cluster, settings, tailnets } = context;
  const group = pass.object;
  const layout = groupLayout(group, cluster.namespace);

  /** The spec cannot be applied, but Pods that run still need their account and ConfigMap. */
  async function holdBack(conditions: ReportedCondition[]): Promise<ReportedCondition[]> {
    if (cluster.statefulSetIn(layout) && !groupViolation(group, undefined))
      await ensureFixtures(pass, context, traffic);
    return conditions;
  }

  const link = await tailnets.usable(tailnetOf(group));
  if (typeof link === "string") {
    const message = `failed to get tailscale client and loginUrl: ${link}`;
    return holdBack([groupFails(group, "ProxyGroupTailnetUnavailable", message)]);
  }
  await pass.holdWith(Finalizer.default);
  await recordDevices("ProxyGroup", group, context, layout);
  pass.report(tagsReport(link, tagsInSpec(group, settings), cluster.replicasIn(layout)));

  const choice = cluster.chooseClass(classNameOfGroup(group, settings));
  if (choice.state !== "ready") return holdBack(groupClassNotReady(group, choice));
  const lacksAccount = impersonates(group) && !cluster.serviceAccounts.get(cluster.keyOf(authProxyAccount));
  const violation = groupViolation(group, choice.proxyClass) ?? (lacksAccount && authAccountViolation);
  if (violation)
    return holdBack([groupFails(group, "ProxyGroupInvalid", `invalid ProxyGroup spec: ${violation}`)]);

  const input = { group, proxyClass: choice.proxyClass, settings, current: cluster.statefulSetIn(layout) };
  const nodePorts = await syncNodePorts(pass, context, input);
  await provisionGroup(pass, context, { input, link, traffic, nodePorts });
  await retireSurplus(pass, context, layout, tailnetOf(group));
  await syncGroupMetrics(pass, context, choice.proxyClass);
  if (nodePorts.problem) return [groupFails(group, "ProxyGroupCreationFailed", nodePorts.problem)];
  return [readiness(group, cluster.replicasOf(group))];
}

/** True once nothing is left but what garbage collection removes. */
async function tearDownGroup(pass: Pass<ProxyGroup>, context: Context): Promise<boolean> {
  await syncGroupMetrics(pass, context);
  return retireAll(
    pass,
    context,
    groupLayout(pass.object, context.cluster.namespace),
    tailnetOf(pass.object),
  );
}

async function tearDown(pass: Pass<ProxyGroup>, context: Context): Promise<void> {
  // While the configs still tell what the group serves.
  await adoptNames([pass.object], context);
  if (hasFinalizer(pass.object, Finalizer.default) && !(await tearDownGroup(pass, context))) return;
  await tearDownName(pass, context);
  pass.release(Finalizer.default);
}

async function provision(
  pass: Pass<ProxyGroup>,
  context: Context,
  traffic: Traffic | undefined,
): Promise<void> {
  const group = pass.object;
  const valid = isApiServerGroup(group) ? await syncName(pass, context) : undefined;
  const conditions = await applySpec(pass, context, traffic);
  const isUp = conditions.some(({ type, status }) => type === ConditionType.groupReady && status === "True");
  const awaited = isUp && isApiServerGroup(group) && awaitedName(group, valid, context.view);
  pass.report({ conditions: awaited ? [awaited] : conditions });
}

export function proxyGroupController(context: Context): Controller<ProxyGroup> {
  const { cluster } = context;
  return {
    cache: cluster.proxyGroups,
    laneOf: (name) => tailnetOf(cluster.proxyGroups.get(name)),
    carriersOf: (group) => ({ tailnets: [cluster.tailnets.get(tailnetOf(group))] }),
    whilePaused: (pass) => closeDeadEnds(pass, context),
    watch: (wake) => watchGroups(wake, context),
    failure: (group, cause) => ({ conditions: [groupFails(group, "ProxyGroupCreationFailed", cause)] }),
    afterVanishing: async (name, writer) => void (await releaseNames(name, context, writer)),

    async reconcile(pass) {
      const group = pass.object;
      const reportAvailability = () => {
        pass.report(availabilityReport(group, cluster.replicasOf(group)));
        if (isApiServerGroup(group)) pass.report(apiServerReport(group, context.view));
      };
      // First, so that it comes first in the status.
      reportAvailability();
      try {
        // Also while the group is being deleted, since its Services' cleanup waits for their entries to go.
        const traffic = group.spec.type === "ingress" ? await writeTraffic(pass, context) : undefined;
        if (group.spec.type === "egress") await writeEntries(pass, context);
        await (isDeleting(group) ? tearDown(pass, context) : provision(pass, context, traffic));
      } finally {
        reportAvailability();
      }
    },
  };
}
