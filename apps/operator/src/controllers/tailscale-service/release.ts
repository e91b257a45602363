import type { Informer } from "@taildeck/kube/informer";
import type { Claim } from "@taildeck/reconcile/ha-service/claims";
import { namesIn } from "@taildeck/reconcile/ha-service/routes";
import { labelOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { Label } from "@taildeck/reconcile/names";
import type { Context } from "../../context.ts";
import type { Writer } from "../../runtime/writer.ts";
import { leaveService } from "../../tailnets/ownership.ts";

async function removeCertificate(domain: string, { cluster }: Context, writer: Writer): Promise<void> {
  const remove = async <T extends KubeObject>(cache: Informer<T>) => {
    const object = cache.get(cluster.keyOf(domain));
    if (object && labelOf(object, Label.domain)) await writer.remove(cache, object);
  };
  await remove(cluster.roleBindings);
  await remove(cluster.roles);
  await remove(cluster.secrets);
}

/** Withdraws the names, and only then gives them up. False while a group still has one; its write wakes the holder. */
export async function releaseClaims(claims: Claim[], context: Context, writer: Writer): Promise<boolean> {
  const { cluster, ledger, tailnets, operatorId, log } = context;
  let isDone = true;
  for (const held of claims) {
    const claim = await ledger.record({ ...held, releasing: true }, held);
    if (
      cluster
        .groupsByTailnet(claim.tailnet)
        .some((group) => namesIn(cluster.configMapOf(group)).has(claim.name))
    ) {
      isDone = false;
      continue;
    }
    const link = tailnets.forCleanup(claim.tailnet);
    if (link) await leaveService(link, claim.name, operatorId, writer.signal);
    else
      log.warn(
        { tailnet: claim.tailnet, name: claim.name },
        "the Tailnet is gone; delete this Tailscale Service in the admin console",
      );
    if (claim.domain) await removeCertificate(claim.domain, context, writer);
    await ledger.forget(claim);
  }
  return isDone;
}
