import { Pacer } from "@taildeck/kube/pacer";
import { hasReadyEndpoint, serviceKeyOfSlice } from "@taildeck/reconcile/exposure/endpoints";
import type { Claim } from "@taildeck/reconcile/exposure/tailscale-service/claims";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { parentOf } from "@taildeck/reconcile/proxy/parent";
import { compact } from "es-toolkit";
import type { Context } from "../../context.ts";
import { onChildChange, onlyStatusDiffers, type Wake, wakeAll } from "../../runtime/controller.ts";
import { watchApiServers } from "../api-server/watch.ts";
import { watchEntries } from "../egress/entries.ts";
import { onMetricsChange } from "../metrics.ts";
import { watchStaticEndpoints } from "./static-endpoints.ts";

const batch = { minMs: 25, maxMs: 2_000, perServiceMs: 1, burst: 8 };

export function watchGroups(wake: Wake, context: Context): void {
  const { cluster, ledger, relays, tailnets } = context;
  const batches = new Map<string, { pacer: Pacer; dueAt: number }>();

  /**
   * A batch costs as much as the group is large, so large groups space theirs further apart.
   * That keeps the total linear when Services trickle in, and the few passes of a lone change still go at once.
   */
  function wakeInBatch(name: string): void {
    const now = Date.now();
    const next = batches.get(name) ?? { pacer: new Pacer(batch.burst), dueAt: 0 };
    batches.set(name, next);
    if (next.dueAt <= now) {
      const size = ledger.claimsOnGroup(name).length + relays.relaysOn(name).length;
      next.dueAt = next.pacer.book(now + batch.minMs, Math.min(size * batch.perServiceMs, batch.maxMs));
    }
    wake(name, next.dueAt - now);
  }
  const wakeParent = (child: KubeObject | undefined) => {
    const parent = child && parentOf(child);
    if (parent?.type === "proxygroup") wakeInBatch(parent.name);
  };
  const wakeGroupsOf = (...claims: (Claim | undefined)[]) => {
    for (const name of claims.flatMap((claim) => [claim?.group, claim?.previousGroup]))
      if (name) wakeInBatch(name);
  };

  const { statefulSets, pods, secrets, configMaps, serviceAccounts, roles, roleBindings } = cluster;
  onChildChange([statefulSets, pods, secrets, configMaps, serviceAccounts, roles, roleBindings], wakeParent);
  onMetricsChange(context, wakeParent);
  context.rollouts.onTurn(wakeParent);
  watchStaticEndpoints(wake, context);
  watchApiServers(wake, context);
  cluster.proxyGroups.onChange(({ object, after }) => after || batches.delete(object.metadata.name));
  cluster.proxyClasses.onChange(({ object }) => wakeAll(wake, cluster.groupsByClass(object.metadata.name)));
  tailnets.onChange((tailnet, change) => {
    if (change.of === "probes") wakeAll(wake, cluster.groupsByTailnet(tailnet));
    if (change.of === "device") cluster.secretsByDevice(change.id).forEach(wakeParent);
  });

  watchEntries(wakeInBatch, context);
  ledger.onChange(({ before, after }) => wakeGroupsOf(before?.claim, after?.claim));
  const wakeGroupsServing = (kind: Claim["kind"], holder: string) =>
    wakeGroupsOf(...ledger.claimsHeldBy({ kind, holder }));
  cluster.services.onChange(({ object, before, after }) => {
    const key = keyOf(object.metadata);
    if (onlyStatusDiffers(before, after)) return;
    wakeGroupsServing("Service", key);
    for (const { metadata } of cluster.ingressesUsing(object, { isGone: !after }))
      wakeGroupsServing("Ingress", keyOf(metadata));
  });
  cluster.ingresses.onChange(
    ({ object, before, after }) =>
      onlyStatusDiffers(before, after) || wakeGroupsServing("Ingress", keyOf(object.metadata)),
  );
  cluster.secrets.onChange(({ object }) => wakeGroupsOf(...ledger.claimsOfDomain(object.metadata.name)));
  cluster.endpointSlices.onChange(({ before, after }) => {
    const [was, is] = [before, after].map(
      (slice) => slice && hasReadyEndpoint([slice]) && serviceKeyOfSlice(slice),
    );
    if (was !== is) for (const key of compact([was, is])) wakeGroupsServing("Service", key);
  });
}
