import { Pacer } from "@taildeck/kube";
import type { Context } from "../../runtime/context.ts";

const batch = { minMs: 25, maxMs: 2_000, perServiceMs: 1, burst: 8 };

/**
 * Gives the time until a group's next pass. A pass costs as much as the group is large, so large groups space theirs
 * further apart. That keeps the total linear when Services trickle in, and a lone change still goes at once.
 */
export function groupBatchDelay({ cluster, view }: Context): (name: string) => number {
  const batches = new Map<string, { pacer: Pacer; dueAt: number }>();
  cluster.proxyGroups.onChange(({ object, after }) => after || batches.delete(object.metadata.name));
  return (name) => {
    const now = Date.now();
    const next = batches.get(name) ?? { pacer: new Pacer(batch.burst), dueAt: 0 };
    batches.set(name, next);
    if (next.dueAt <= now) {
      const size = view.claimsOnGroup(name).length + view.egress.backingServicesOn(name).length;
      next.dueAt = next.pacer.book(now + batch.minMs, Math.min(size * batch.perServiceMs, batch.maxMs));
    }
    return next.dueAt - now;
  };
}
