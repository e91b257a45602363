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
