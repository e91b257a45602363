import { type ProxyClass, proxyClasses } from "@taildeck/reconcile/crds";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import { conflict, notFound } from "../common/errors.ts";
import { revisionInputOf } from "../history/class-edits.ts";
import type { CallerContext } from "../runtime/context.ts";
import { visibleClassUsers } from "./describe.ts";

const usersNamed = 20;
const finalizerWaitMs = 10_000;

export const noSuchClass = (name: string) => notFound(`There is no ProxyClass "${name}".`);

/** Describes in words everything that uses the class. */
async function dependents(ctx: CallerContext, name: string): Promise<string[]> {
  const { users, hasHiddenUsers } = await visibleClassUsers(ctx, name);
  return [
    ...users.slice(0, usersNamed).map((user) => `${user.kind} ${keyOf(user)}`),
    users.length > usersNamed && `${users.length - usersNamed} more`,
    hasHiddenUsers && "objects that you may not see",
    ctx.observer.operator().settings?.defaultProxyClass === name && "every new proxy, as the default class",
    ctx.observer.unreadable !== undefined && "perhaps objects that the console cannot watch now",
  ].filter((text) => text !== false);
}

/** Waits as kubectl does, so that the caller can reuse the name at once. Returns false if a finalizer remains. */
async function whenGone(
  { observer }: CallerContext,
  { metadata: { name, uid } }: ProxyClass,
): Promise<boolean> {
  const cache = observer.cluster.proxyClasses;
  const isGone = () => cache.get(name)?.metadata.uid !== uid;
  if (isGone()) return true;
  const { promise, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, finalizerWaitMs);
  const unsubscribe = cache.onChange(() => isGone() && resolve());
  await promise;
  clearTimeout(timer);
  unsubscribe();
  return isGone();
}

/** Resolves to whether the class is gone. */
export async function deleteClass(ctx: CallerContext, name: string, confirm?: string): Promise<boolean> {
  const { access, caller, classEdits, observer, kube, store } = ctx;
  await access.require("delete", proxyClasses, { name });
  const live = await classEdits.read(name);
  if (!live) throw noSuchClass(name);
  const users = confirm === name ? [] : await dependents(ctx, name);
  if (users.length > 0) {
    throw conflict(
      `ProxyClass "${name}" is used by ${new Intl.ListFormat("en").format(users)}. Without it, their proxies keep running but take no more changes. To delete it anyway, send confirm=${name}.`,
    );
  }
  await store.requireWritable();
  const terminating = await kube.delete(proxyClasses, { name, uid: live.metadata.uid });
  const by = { author: caller.identity.username, source: "console", deleted: true } as const;
  const recorded = store.revisions.record(revisionInputOf(live, by));
  if (terminating) observer.cluster.proxyClasses.wrote(terminating);
  else observer.cluster.proxyClasses.deleted(live);
  await recorded;
  return whenGone(ctx, live);
}
