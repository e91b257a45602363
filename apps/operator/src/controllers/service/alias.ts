import type { Service } from "@taildeck/reconcile/kubernetes/types";
import type { Pass } from "../../runtime/pass.ts";

const contestedAfter = 4;
const windowMs = 60 * 60_000;

/** By UID, within the window. */
const rewrites = new Map<string | undefined, number>();

/** Points an egress Service at its proxy, and says so once if something keeps undoing that. */
export async function applyAlias(pass: Pass<Service>, patch: object): Promise<void> {
  await pass.patch(patch);
  const { uid } = pass.object.metadata;
  const count = (rewrites.get(uid) ?? 0) + 1;
  rewrites.set(uid, count);
  if (count === 1) setTimeout(() => rewrites.delete(uid), windowMs).unref();
  if (count !== contestedAfter) return;
  await pass.warn(
    "ExternalNameContested",
    "something keeps resetting spec.externalName, and traffic stops each time; have your GitOps tool ignore that field",
  );
}
