import { messageOf } from "@taildeck/kube/errors";
import type { Secret } from "@taildeck/reconcile/kubernetes/types";
import { authKeyOf } from "@taildeck/reconcile/proxy/config";
import type { Context } from "../context.ts";
import type { Pass, Reconciled } from "../runtime/pass.ts";

export async function deleteDevices<T extends Reconciled>(
  pass: Pass<T>,
  { tailnets }: Context,
  tailnet: string,
  ids: string[],
): Promise<void> {
  if (ids.length === 0) return;
  const link = tailnets.forCleanup(tailnet);
  if (link) for (const id of ids) await link.client.deleteDevice(id, pass.signal);
  else
    await pass.warn(
      "DevicesLeftBehind",
      `Tailnet "${tailnet}" is gone; delete devices ${ids.join(", ")} in the Tailscale admin console`,
    );
}

/** A config still has a key only if its proxy never logged in. The key expires anyway, so a failure holds nothing up. */
export async function revokeUnusedKeys<T extends Reconciled>(
  pass: Pass<T>,
  { tailnets }: Context,
  tailnet: string,
  configs: (Secret | undefined)[],
): Promise<void> {
  for (const key of configs.flatMap((secret) => authKeyOf(secret) ?? [])) {
    await tailnets
      .get(tailnet)
      ?.link?.client.revokeAuthKey(key, pass.signal)
      .catch((error) => pass.log.warn({ cause: messageOf(error) }, "cannot revoke an unused auth key"));
  }
}
