import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import { proxyClasses } from "@taildeck/reconcile/schemas/proxy-class";
import { TRPCError } from "@trpc/server";
import type { CallerContext } from "../context.ts";
import { visibleUsers } from "./describe.ts";
import { sightingOf } from "./edits.ts";
import { auditRefusal } from "./save.ts";

const usersNamed = 20;

export function noSuchClass(name: string): TRPCError {
  return new TRPCError({ code: "NOT_FOUND", message: `There is no ProxyClass "${name}".` });
}

/** Who would be left without the class, in words. Empty if nobody. */
async function dependents(ctx: CallerContext, name: string): Promise<string[]> {
  const { users, hasHiddenUsers } = await visibleUsers(ctx, name);
  return [
    ...users.slice(0, usersNamed).map((user) => `${user.kind} ${keyOf(user)}`),
    users.length > usersNamed && `${users.length - usersNamed} more`,
    hasHiddenUsers && "objects that you may not see",
    ctx.fleet.operator().settings?.defaultProxyClass === name && "every new proxy, as the default class",
    ctx.fleet.gap !== undefined && "perhaps objects that the console cannot watch now",
  ].filter((text) => text !== false);
}

async function remove(ctx: CallerContext, name: string, confirm: string | undefined): Promise<void> {
  const { access, caller, classEdits, fleet, kube, store } = ctx;
  await access.require("delete", proxyClasses, { name });
  const live = await classEdits.read(name);
  if (!live) throw noSuchClass(name);
  const users = confirm === name ? [] : await dependents(ctx, name);
  if (users.length > 0) {
    throw new TRPCError({
      code: "CONFLICT",
      message: `ProxyClass "${name}" is used by ${new Intl.ListFormat("en").format(users)}. Without it, their proxies keep running but take no more changes. To delete it anyway, send confirm=${name}.`,
    });
  }
  const held = await kube.delete(proxyClasses, { name, uid: live.metadata.uid });
  const sighting = sightingOf(live, { author: caller.identity.username, source: "console" });
  const recorded = store.revisions.record({ ...sighting, deleted: true });
  if (held) fleet.cluster.proxyClasses.wrote(held);
  else fleet.cluster.proxyClasses.deleted(live);
  await recorded;
}

export function deleteClass(ctx: CallerContext, name: string, confirm: string | undefined): Promise<void> {
  return auditRefusal(ctx, { action: "delete", proxyClass: name }, remove(ctx, name, confirm));
}
