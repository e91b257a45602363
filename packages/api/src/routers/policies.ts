import { objectName, policyDetail, policyRow, serviceKind } from "@taildeck/observer/views";
import { proxyGroupPolicies } from "@taildeck/reconcile/crds";
import { z } from "zod";
import { pageInput, pageOf, paginate } from "../common/paging.ts";
import { notFoundIn, passesFilter, textFilter, worstFirst } from "../queries/filters.ts";
import { hiddenKinds, visibleRows } from "../queries/visible.ts";
import { hidden } from "../shapes/hidden.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("ProxyGroupPolicies");
const maxViolations = 100;

export const policiesRouter = router({
  list: route("GET", "/proxy-group-policies", "Every ProxyGroupPolicy that you may list, worst first")
    .input(pageInput.extend({ namespace: textFilter }))
    .output(pageOf(policyRow).extend({ hidden }))
    .query(async ({ ctx, input }) => {
      const rows = (await visibleRows(ctx, ctx.observer.byKind.ProxyGroupPolicy)).filter(({ namespace }) =>
        passesFilter(input.namespace, namespace),
      );
      const page = paginate(rows, input, worstFirst);
      return { ...page, hidden: await hiddenKinds(ctx, ["ProxyGroupPolicy"], input.namespace) };
    }),

  get: route(
    "GET",
    "/proxy-group-policies/{namespace}/{name}",
    "One ProxyGroupPolicy, with its admission rules and what violates it",
  )
    .input(z.object({ namespace: objectName, name: objectName }))
    .output(
      policyDetail.extend({ moreViolations: z.int().describe("How many violations are left out."), hidden }),
    )
    .query(async ({ ctx: { access, observer }, input }) => {
      await access.require("get", proxyGroupPolicies, input);
      const policy = observer.byKind.ProxyGroupPolicy.get(input);
      if (!policy)
        throw notFoundIn(observer, `ProxyGroupPolicy "${input.namespace}/${input.name}" does not exist.`);
      const violations = await access.filter(policy.violations);
      return {
        ...policy,
        violations: violations.slice(0, maxViolations),
        moreViolations: Math.max(violations.length - maxViolations, 0),
        hidden: await hiddenKinds({ access, observer }, serviceKind.options, input.namespace),
      };
    }),
});
