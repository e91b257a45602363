import { listedKind } from "@taildeck/observer/views";
import { z } from "zod";
import { wordsFilter } from "../queries/filters.ts";
import { findByName } from "../queries/search.ts";
import { hiddenKinds } from "../queries/visible.ts";
import { hidden } from "../shapes/hidden.ts";
import { searchResult } from "../shapes/search.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("Overview");

export const searchRouter = router({
  find: route(
    "GET",
    "/search",
    "The objects of any kind that a name, address or URL leads to, best match first",
  )
    .input(z.object({ q: wordsFilter }))
    .output(z.object({ results: z.array(searchResult).describe("At most six of each kind."), hidden }))
    .query(async ({ ctx, input }) => ({
      results: await findByName(ctx, input.q),
      hidden: await hiddenKinds(ctx, listedKind.options),
    })),
});
