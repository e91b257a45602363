import { brakeRow, brakeState } from "@taildeck/observer/views";
import { kinds } from "@taildeck/reconcile/kinds";
import { isKindName } from "../access/resources.ts";
import { pageInput, pageOf, paginate } from "../common/paging.ts";
import { choiceFilter, passesFilter, textFilter } from "../queries/filters.ts";
import { hiddenKinds } from "../queries/visible.ts";
import { hidden } from "../shapes/hidden.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("Overview");

export const brakesRouter = router({
  list: route("GET", "/brakes", "What is paused, or waits to restart")
    .input(
      pageInput.extend({
        kind: textFilter.refine(
          (kind) => !kind || isKindName(kind),
          "must be a kind, such as Service or ProxyGroup",
        ),
        namespace: textFilter,
        name: textFilter,
        proxyClass: textFilter,
        state: choiceFilter(brakeState.options),
      }),
    )
    .output(pageOf(brakeRow).extend({ hidden }))
    .query(async ({ ctx, input }) => {
      const fields = ["kind", "namespace", "name", "proxyClass", "state"] as const;
      const rows = ctx.observer.brakes.rows.filter((row) =>
        fields.every((field) => passesFilter(input[field], row[field] ?? null)),
      );
      // Objects that somebody paused come first, because the other rows are consequences of those.
      const page = paginate(
        await ctx.access.filter(rows),
        input,
        ({ reason, state, kind, namespace = "", name }) => [
          reason === "Paused" || reason === "InvalidValue" ? 0 : 1,
          state,
          kind,
          namespace,
          name,
        ],
      );
      const wanted = kinds.map(({ name }) => name).filter((name) => passesFilter(input.kind, name));
      return { ...page, hidden: await hiddenKinds(ctx, wanted, input.namespace) };
    }),
});
