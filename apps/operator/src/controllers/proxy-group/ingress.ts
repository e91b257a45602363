import type { ProxyGroup } from "@taildeck/reconcile/crds";
import {
  adoptableClaims,
  type Claim,
  hasReadyEndpoint,
  oneClaimForEachName,
  planTraffic,
  serviceKeyOfSlice,
  type Traffic,
  withoutDeletedBackends,
} from "@taildeck/reconcile/exposure";
import { configSecret, groupConfigMap, proxyGroupKind } from "@taildeck/reconcile/kinds/proxy-group";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import { authKeyOf, tailnetOf } from "@taildeck/reconcile/proxy";
import { compact, isEqual } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import { onlyStatusDiffers } from "../../runtime/controller.ts";
import type { GroupType } from "./group-type.ts";

/** Fills in the ledger for what the groups serve without a claim. */
export async function adoptEntries(groups: ProxyGroup[], { ledger, view }: Context): Promise<void> {
  const claims = groups.flatMap((group) => adoptableClaims(group, view.entriesOn(group), view));
  await Promise.all(oneClaimForEachName(claims, view).map((claim) => ledger.adopt(claim)));
}

/** An ingress group routes and advertises the names that Services and Ingresses have claimed on it. */
export function ingressGroups(context: Context): GroupType {
  const { cluster, ledger, view } = context;
  const configMapFor = (group: ProxyGroup, entries: Pick<Traffic, "routes" | "sites">) =>
    groupConfigMap(group, cluster.namespace, entries, view.configMapOf(group));

  return {
    async syncContents(pass) {
      const group = pass.object;
      if (adoptableClaims(group, view.entriesOn(group), view).length)
        await adoptEntries(view.onTailnet(proxyGroupKind, tailnetOf(group)), context);
      const traffic = planTraffic(group, view.entriesOn(group), view);

      // The Secrets come first, so that a name stays in the ConfigMap until no replica is told to advertise it.
      for (const { ordinal, config, secrets } of view.replicas(group)) {
        const advertiseServices = traffic.advertised.get(ordinal);
        if (!config || !advertiseServices || isEqual(config.advertiseServices, advertiseServices)) continue;
        const next = { ...config, advertiseServices };
        await pass.ensure(
          cluster.secrets,
          configSecret(group, cluster.namespace, ordinal, next, authKeyOf(secrets.config)),
        );
      }
      if (view.configMapOf(group)) await pass.ensure(cluster.configMaps, configMapFor(group, traffic));
      return {
        configMap: () => configMapFor(group, traffic),
        configOf: (ordinal) => ({ advertiseServices: traffic.advertised.get(ordinal) }),
      };
    },

    async whilePaused(pass) {
      const group = pass.object;
      const entries = view.entriesOn(group);
      const kept = withoutDeletedBackends(entries, tailnetOf(group), view);
      if (!isEqual(kept, entries)) await pass.ensure(cluster.configMaps, configMapFor(group, kept));
    },

    watches(_, enqueueInBatch) {
      const enqueueGroupsOf = (...claims: (Claim | undefined)[]) =>
        compact(claims.flatMap((claim) => [claim?.group, claim?.previousGroup])).forEach(enqueueInBatch);
      const enqueueGroupsServing = (kind: Claim["kind"], holder: string) =>
        enqueueGroupsOf(...ledger.claimsOwnedBy({ kind, holder }));

      // This and the watch of certificates serve kube-apiserver groups too, whose claims name their group.
      ledger.onChange(({ before, after }) => enqueueGroupsOf(before?.claim, after?.claim));
      cluster.services.onChange(({ object, before, after }) => {
        if (onlyStatusDiffers(before, after)) return;
        enqueueGroupsServing("Service", keyOf(object.metadata));
        for (const { metadata } of view.ingressesUsing(object, { isGone: !after }))
          enqueueGroupsServing("Ingress", keyOf(metadata));
      });
      cluster.ingresses.onChange(({ object, before, after }) => {
        if (!onlyStatusDiffers(before, after)) enqueueGroupsServing("Ingress", keyOf(object.metadata));
      });
      cluster.secrets.onChange(({ object }) =>
        enqueueGroupsOf(...ledger.claimsOfDomain(object.metadata.name)),
      );
      cluster.endpointSlices.onChange(({ before, after }) => {
        const [was, is] = [before, after].map(
          (slice) => slice && hasReadyEndpoint([slice]) && serviceKeyOfSlice(slice),
        );
        if (was !== is) for (const key of compact([was, is])) enqueueGroupsServing("Service", key);
      });
    },
  };
}
