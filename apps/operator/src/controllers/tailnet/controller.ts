import { ConditionType, defaultTailnet, Finalizer, fails, type ProxyKind } from "@taildeck/reconcile/common";
import type { Tailnet } from "@taildeck/reconcile/crds";
import { proxyKinds } from "@taildeck/reconcile/kinds";
import { inUseWarning, probedCondition, tailnetKind } from "@taildeck/reconcile/kinds/tailnet";
import { isDeleting } from "@taildeck/reconcile/kubernetes";
import { union } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import { type Controller, finalized } from "../../runtime/controller.ts";
import { done, stalled } from "../../runtime/result.ts";

export function tailnetController({ cluster, view, ledger, tailnets }: Context): Controller<Tailnet> {
  const owningKinds: readonly ProxyKind[] = proxyKinds;
  const usersOf = (name: string): string[] =>
    union(
      owningKinds.flatMap((kind) =>
        view.onTailnet(kind, name).map(({ metadata }) => `${kind.name} ${metadata.name}`),
      ),
      ledger
        .claimsOnTailnet(name)
        .map(({ kind, holder }) => `${kind} ${holder}`)
        .concat(ledger.deviceOwnersOnTailnet(name).map((owner) => `${owner.kind} ${owner.name}`)),
    );

  return {
    for: tailnetKind,
    readyType: ConditionType.tailnetReady,
    tailnetOf: (name) => name,

    watches(enqueue) {
      tailnets.onChange((name, change) => change.of === "access" && name !== defaultTailnet && enqueue(name));
      for (const kind of owningKinds) {
        cluster.of(kind).onChange(({ object, after }) => {
          if (!after && kind.tailnetOf(object) !== defaultTailnet) enqueue(kind.tailnetOf(object));
        });
      }
      ledger.onChange(({ before, after }) => {
        const tailnet = (before?.claim ?? before?.owner)?.tailnet;
        if (tailnet && !after) enqueue(tailnet);
      });
    },

    async reconcile(pass) {
      const { metadata, spec } = pass.object;
      if (isDeleting(pass.object)) {
        // Its users need its credentials to remove their devices and Tailscale Services.
        const users = usersOf(metadata.name);
        if (users.length === 0) return finalized(pass);
        pass.report({ warnings: [inUseWarning(users)] });
      } else {
        await pass.addFinalizer(Finalizer.default);
      }

      const { connection, problem } = tailnets.get(metadata.name) ?? {};
      await connection?.polled;
      const ready = problem
        ? fails(ConditionType.tailnetReady, problem.reason, problem.problem)
        : connection && probedCondition(connection.failures, spec.credentials.secretName);
      if (ready) pass.report({ conditions: [ready] });
      return problem ? stalled : done;
    },
  };
}
