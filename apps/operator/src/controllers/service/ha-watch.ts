import { type Routes, routesOf } from "@taildeck/reconcile/ha-service/routes";
import { isTrue } from "@taildeck/reconcile/kubernetes/conditions";
import { isDeleting, isPodReady } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject, Secret } from "@taildeck/reconcile/kubernetes/types";
import { ConditionType } from "@taildeck/reconcile/names";
import { parentOf } from "@taildeck/reconcile/proxy/parent";
import { proxyStateOf } from "@taildeck/reconcile/proxy/state";
import { tailnetOf } from "@taildeck/reconcile/proxy-group/names";
import type { ProxyGroup } from "@taildeck/reconcile/schemas/proxy-group";
import { intentOf, tailscaleServiceNameOf } from "@taildeck/reconcile/service/intent";
import { isEqual } from "es-toolkit";
import type { Context } from "../../context.ts";
import { onlyStatusDiffers, type Wake, wakeAll } from "../../runtime/controller.ts";

/** Replicas report one after another; waiting a moment makes that one status write. */
const gatherMs = 100;

/** Wakes only the HA Services that a change bears on, so that one more Service costs the same on a full group as on an empty one. */
export function watchHaServices(wake: Wake, { cluster, ledger, tailnets, settings }: Context): void {
  const groupOf = (child: KubeObject): ProxyGroup | undefined => {
    const parent = parentOf(child);
    return parent?.type === "proxygroup" ? cluster.proxyGroups.get(parent.name) : undefined;
  };
  const wakeHolder = (tailnet: string, name: string, afterMs?: number) => {
    const claim = ledger.claim(tailnet, name);
    if (claim) wake(claim.holder, afterMs);
  };
  const wakeAskers = (name: string) => wakeAll(wake, cluster.haServicesByName(name.toLowerCase()));
  const wakeGroup = ({ metadata: { name } }: ProxyGroup) => {
    wakeAll(wake, cluster.haServicesByGroup(name));
    for (const { holder } of ledger.claimsOnGroup(name)) wake(holder);
  };

  // Holders that vanished while no operator ran.
  for (const { claim } of ledger.list()) if (claim) wake(claim.holder);

  ledger.onChange(({ before, after }) => {
    const claim = before?.claim ?? after?.claim;
    if (claim && (!before || !after || after.claim?.releasing)) wakeAskers(claim.name);
  });

  cluster.services.onChange(({ before, after }) => {
    const asked = [before, after].flatMap((service) =>
      service && intentOf(service, settings).mode === "haIngress" ? [tailscaleServiceNameOf(service)] : [],
    );
    if (asked.length && !onlyStatusDiffers(before, after)) asked.forEach(wakeAskers);
  });

  cluster.proxyGroups.onChange(({ object, before, after }) => {
    const summary = (group?: ProxyGroup) =>
      group && [group.spec, isDeleting(group), isTrue(group, ConditionType.groupAvailable)];
    if (isEqual(summary(before), summary(after))) return;
    wakeGroup(object);
    // Which tailnet the group's Services are on decides whose duplicates they are.
    if (!before || !after)
      for (const service of cluster.haServicesByGroup(object.metadata.name))
        wakeAskers(tailscaleServiceNameOf(service));
  });

  cluster.pods.onChange(({ object, before, after }) => {
    const group = groupOf(object);
    if (group && Boolean(before && isPodReady(before)) !== Boolean(after && isPodReady(after)))
      wakeGroup(group);
  });

  cluster.secrets.onChange(({ object, before, after }) => {
    const group = groupOf(object);
    if (!group) return;
    const [was, is] = [summaryOf(before), summaryOf(after)];
    if (!isEqual(was.replica, is.replica)) return wakeGroup(group);
    for (const name of was.advertised.symmetricDifference(is.advertised))
      wakeHolder(tailnetOf(group), name, gatherMs);
  });

  cluster.configMaps.onChange(({ object, before, after }) => {
    const group = groupOf(object);
    if (!group || !before) return;
    const kept: Routes = after ? routesOf(after) : {};
    for (const name of Object.keys(routesOf(before))) if (!kept[name]) wakeHolder(tailnetOf(group), name);
  });

  tailnets.onChange((tailnet, change) => {
    if (change.of === "service") wakeAskers(change.name);
    if (change.of !== "probes") return;
    cluster.groupsByTailnet(tailnet).forEach(wakeGroup);
    for (const { holder } of ledger.claimsOnTailnet(tailnet)) wake(holder);
  });
}

function summaryOf(secret: Secret | undefined) {
  const { podUid, fqdn, wantsNewKey, profile } = proxyStateOf(secret ?? {});
  return {
    replica: [podUid, fqdn, wantsNewKey, profile?.dnsSuffix],
    advertised: new Set(profile?.advertised),
  };
}
