import { resource } from "@taildeck/reconcile/kubernetes/resources";
import { proxyClasses } from "@taildeck/reconcile/schemas/proxy-class";
import { z } from "zod";
import { pageInput, pageOf } from "../paging.ts";
import { auditAction, auditEntry } from "../shapes/audit.ts";
import { objectName } from "../shapes/common.ts";
import { procedure, router } from "../trpc.ts";

/** Whoever may list these already knows who has access to the cluster, and so may see who signs in. */
const clusterRoleBindings = resource(
  "rbac.authorization.k8s.io/v1",
  "ClusterRoleBinding",
  "clusterrolebindings",
);

export const auditRouter = router({
  list: procedure
    .meta({
      openapi: { method: "GET", path: "/audit", tags: ["Audit"], summary: "The audit log, newest first" },
    })
    .input(
      pageInput.extend({
        proxyClass: objectName.optional(),
        actor: z
          .string()
          .max(1024)
          .regex(/^\P{Cc}*$/u, "must not hold control characters")
          .optional(),
        action: auditAction.optional(),
      }),
    )
    .output(pageOf(auditEntry))
    .query(async ({ ctx: { access, caller, store }, input: { limit, cursor, offset, ...filter } }) => {
      const name = filter.proxyClass;
      const [readsClasses, readsSignIns] = await Promise.all([
        name ? access.can("get", proxyClasses, { name }) : access.can("list", proxyClasses),
        access.can("list", clusterRoleBindings),
      ]);
      const reader = { username: caller.identity.username, readsClasses, readsSignIns };
      return store.audit.list(reader, filter, { limit, cursor, offset });
    }),
});
