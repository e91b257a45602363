import { objectName } from "@taildeck/observer/views";
import { proxyClasses } from "@taildeck/reconcile/crds";
import { clusterRoleBindings } from "@taildeck/reconcile/kubernetes";
import { pickBy } from "es-toolkit";
import { consoleSessions } from "../access/resources.ts";
import { pageInput, pageOf, paginate } from "../common/paging.ts";
import { choiceFilter, plainText, textFilter } from "../queries/filters.ts";
import {
  auditAction,
  auditEntry,
  auditedClass,
  auditOutcome,
  type HiddenEntries,
  hiddenEntries,
  sessionAction,
} from "../shapes/audit.ts";
import type { AuditFilter, AuditReader } from "../store/audit.ts";
import { router, routesTagged } from "./trpc.ts";

/** Returns the kinds of entry that match the filters but are hidden from the reader. It depends only on their rights. */
function hiddenFrom(reader: AuditReader, { action, proxyClass }: AuditFilter): HiddenEntries {
  const isSignIn = sessionAction.safeParse(action).success;
  const hidden: HiddenEntries = [];
  if (!reader.readsSignIns && !proxyClass && (!action || isSignIn)) hidden.push("signIns");
  if (!reader.readsClasses && !isSignIn) hidden.push("proxyClasses");
  return hidden;
}

const route = routesTagged("Audit");

export const auditRouter = router({
  list: route("GET", "/audit", "The audit log, newest first")
    .input(
      pageInput.extend({
        proxyClass: textFilter.refine(
          (name) => !name || objectName.safeParse(name).success,
          "must be the name of a ProxyClass",
        ),
        actor: plainText.optional().describe("A whole username or field manager."),
        q: textFilter.describe("Part of the name of the actor or of the class, in any case."),
        action: choiceFilter(auditAction.options),
        outcome: choiceFilter(auditOutcome.options),
      }),
    )
    .output(pageOf(auditEntry).extend({ hiddenEntries }))
    .query(async ({ ctx: { access, caller, store }, input: { limit, cursor, offset, ...given } }) => {
      // An empty parameter filters nothing, as in every other list.
      const filter = pickBy(given, Boolean) as AuditFilter;
      const name = filter.proxyClass;
      const [readsClasses, listsSessions, listsBindings] = await Promise.all([
        name ? access.can("get", proxyClasses, { name }) : access.can("list", proxyClasses),
        access.can("list", consoleSessions),
        // Whoever may list these already knows who has access to the cluster, and so may see who signs in.
        access.can("list", clusterRoleBindings),
      ]);
      const readsSignIns = listsSessions || listsBindings;
      const reader = { username: caller.identity.username, readsClasses, readsSignIns };
      const page = await store.audit.list(reader, filter, { limit, cursor, offset });
      return { ...page, hiddenEntries: hiddenFrom(reader, filter) };
    }),

  proxyClasses: route(
    "GET",
    "/audit/proxy-classes",
    "The ProxyClasses in the audit log, deleted ones included",
  )
    .input(pageInput)
    .output(pageOf(auditedClass))
    .query(async ({ ctx: { access, observer, store }, input }) => {
      await access.require("list", proxyClasses);
      const live = new Set(observer.cluster.proxyClasses.list().map(({ metadata }) => metadata.name));
      const names = [...live.union(new Set(await store.audit.classNames()))];
      const classes = names.map((name) => ({ name, deleted: !live.has(name) }));
      return paginate(classes, input, ({ name }) => [name]);
    }),
});
