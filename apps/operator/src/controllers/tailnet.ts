import { ConditionType, defaultTailnet, Finalizer } from "@taildeck/reconcile/common/names";
import { fails, forGeneration } from "@taildeck/reconcile/common/report";
import type { Tailnet } from "@taildeck/reconcile/crds/tailnet";
import { inUseWarning, probedCondition } from "@taildeck/reconcile/kinds/tailnet/status";
import { isDeleting } from "@taildeck/reconcile/kubernetes/objects";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { union } from "es-toolkit";
import type { Context } from "../context.ts";
import type { Controller } from "../runtime/controller.ts";

export function tailnetController({ cluster, ledger, tailnets }: Context): Controller<Tailnet> {
  const owners = [cluster.proxyGroups, cluster.connectors, cluster.recorders, cluster.peerRelays];
  const ownersByTailnet = owners.map((cache) => ({
    kind: cache.resource.kind,
    on: cache.index((owner) => [tailnetOf(owner)]),
  }));
  const usersOf = (name: string): string[] =>
    union(
      ownersByTailnet.flatMap(({ kind, on }) => on(name).map(({ metadata }) => `${kind} ${metadata.name}`)),
      ledger
        .claimsOnTailnet(name)
        .map(({ kind, holder }) => `${kind} ${holder}`)
        .concat(ledger.deviceOwnersOnTailnet(name).map((owner) => `${owner.kind} ${owner.name}`)),
    );

  return {
    cache: cluster.tailnets,
    laneOf: (name) => name,

    watch(wake) {
      tailnets.onChange((name, change) => change.of === "probes" && name !== defaultTailnet && wake(name));
      for (const cache of owners) cache.onChange(({ object, after }) => after || wake(tailnetOf(object)));
      ledger.onChange(({ before, after }) => {
        const tailnet = (before?.claim ?? before?.owner)?.tailnet;
        if (tailnet && !after) wake(tailnet);
      });
    },

    async reconcile(pass) {
      const { metadata, spec } = pass.object;
      if (isDeleting(pass.object)) {
        // Its users need its credentials to remove their devices and Tailscale Services.
        const users = usersOf(metadata.name);
        if (users.length === 0) return pass.release(Finalizer.default);
        pass.report({ warnings: [inUseWarning(users)] });
      } else {
        await pass.holdWith(Finalizer.default);
      }

      const { link, problem } = tailnets.get(metadata.name) ?? {};
      await link?.polled;
      const ready = problem
        ? fails(ConditionType.tailnetReady, problem.reason, problem.problem)
        : link && probedCondition(link.failures, spec.credentials.secretName);
      if (ready) pass.report({ conditions: [forGeneration({ metadata }, ready)] });
    },
  };
}
