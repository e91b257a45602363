import type { Claim } from "@taildeck/reconcile/ha-service/claims";
import type { Context } from "../../context.ts";
import { leaveService } from "../../tailnets/ownership.ts";

/** Withdraws the names, and only then gives them up. False while a group still has one; its write wakes the holder. */
export async function releaseClaims(
  claims: Claim[],
  { cluster, ledger, tailnets, operatorId, log }: Context,
  signal: AbortSignal,
): Promise<boolean> {
  let isDone = true;
  for (const held of claims) {
    const claim = await ledger.record({ ...held, releasing: true }, held);
    if (cluster.groupsByTailnet(claim.tailnet).some((group) => cluster.routesOf(group)[claim.name])) {
      isDone = false;
      continue;
    }
    const link = tailnets.forCleanup(claim.tailnet);
    if (link) await leaveService(link, claim.name, operatorId, signal);
    else
      log.warn(
        { tailnet: claim.tailnet, name: claim.name },
        "the Tailnet is gone; delete this Tailscale Service in the admin console",
      );
    await ledger.forget(claim);
  }
  return isDone;
}
