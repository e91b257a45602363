import { ConditionType, Label } from "@taildeck/reconcile/common/names";
import type { ProxyGroup } from "@taildeck/reconcile/crds/proxy-group";
import type { Holder } from "@taildeck/reconcile/exposure/tailscale-service/claims";
import { isTrue } from "@taildeck/reconcile/kubernetes/conditions";
import { isDeleting, isPodReady, labelOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject, Secret } from "@taildeck/reconcile/kubernetes/types";
import { namesIn } from "@taildeck/reconcile/proxy/formats/ingress-routes";
import { parentOf } from "@taildeck/reconcile/proxy/parent";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { proxyStateOf } from "@taildeck/reconcile/proxy/state";
import { compact, isEqual } from "es-toolkit";
import type { Context } from "../../context.ts";
import { onChildChange, type Wake } from "../../runtime/controller.ts";

/** Replicas report one after another; waiting a moment makes that one status write. */
const gatherMs = 100;

function summaryOf(secret: Secret | undefined) {
  const { podUid, fqdn, wantsNewKey, https, profile } = proxyStateOf(secret ?? {});
  return {
    replica: [podUid, fqdn, wantsNewKey, https === false, profile?.dnsSuffix],
    advertised: new Set(profile?.advertised),
  };
}

/** Wakes only the objects of `kind` that a change bears on, so that one more costs the same on a full group as on an empty one. */
export function watchTailscaleServices(
  kind: Holder["kind"],
  wake: Wake,
  { cluster, ledger, tailnets, applicants }: Context,
): void {
  const wakeHolders = (holders: (Holder | undefined)[], afterMs?: number) => {
    for (const each of holders) if (each?.kind === kind) wake(each.holder, afterMs);
  };
  const wakeGroup = ({ metadata: { name } }: ProxyGroup) =>
    wakeHolders([...applicants.onGroup(name), ...ledger.claimsOnGroup(name)]);
  const groupOf = (child: KubeObject): ProxyGroup | undefined => {
    const parent = parentOf(child);
    return parent?.type === "proxygroup" ? cluster.proxyGroups.get(parent.name) : undefined;
  };

  /** Also those who wait for the names that these hold, and so on down the line. */
  const wakeAskingFor = (...first: string[]) => {
    const names = new Set(first);
    for (const name of names) {
      const askers = applicants.askingFor(name);
      wakeHolders(askers);
      for (const held of askers.flatMap((each) => ledger.claimsHeldBy(each))) names.add(held.name);
    }
  };

  // Among them are holders that vanished while no operator ran.
  wakeHolders(ledger.list().map(({ claim }) => claim));

  ledger.onChange(({ before, after }) => {
    const claim = before?.claim ?? after?.claim;
    // A holder's own updates concern nobody else. A record that turns unreadable, or is mended, does.
    const isUpdate = before && after && !before.error && !after.error;
    if (!claim || (isUpdate && !claim.releasing && !after.claim?.releasing)) return;
    wakeAskingFor(claim.name);
    // The holders too: the reply to a write may have been lost, and a successor may have left meanwhile.
    wakeHolders([after?.claim]);
  });

  applicants.onChange(({ before, after }) => {
    for (const { applicant } of compact([before, after]))
      wakeAskingFor(applicant.name, ...ledger.claimsHeldBy(applicant).map(({ name }) => name));
  });

  cluster.proxyGroups.onChange(({ object, before, after }) => {
    const summary = (group?: ProxyGroup) =>
      group && [group.spec, isDeleting(group), isTrue(group, ConditionType.groupAvailable)];
    if (isEqual(summary(before), summary(after))) return;
    wakeGroup(object);
    // Which tailnet the group's applicants are on decides whose duplicates they are.
    if (!before || !after)
      wakeHolders(applicants.onGroup(object.metadata.name).flatMap(({ name }) => applicants.askingFor(name)));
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
    wakeHolders(
      [...was.advertised.symmetricDifference(is.advertised)].map((name) =>
        ledger.claim(tailnetOf(group), name),
      ),
      gatherMs,
    );
  });

  cluster.configMaps.onChange(({ object, before, after }) => {
    const group = groupOf(object);
    if (group)
      wakeHolders(
        [...namesIn(before).difference(namesIn(after))].map((name) => ledger.claim(tailnetOf(group), name)),
      );
  });

  onChildChange([cluster.secrets, cluster.roles, cluster.roleBindings], (child) => {
    if (child && labelOf(child, Label.domain)) wakeHolders(ledger.claimsOfDomain(child.metadata.name));
  });

  tailnets.onChange((tailnet, change) => {
    if (change.of === "service") wakeHolders(applicants.askingFor(change.name));
    if (change.of !== "probes") return;
    cluster.groupsByTailnet(tailnet).forEach(wakeGroup);
    wakeHolders(ledger.claimsOnTailnet(tailnet));
  });
}
