import { type DeviceSetKindName, deviceSetKinds, observedKinds } from "@taildeck/observer";
import { type DeviceSetRow, objectName, type ReplicaView, replicaView } from "@taildeck/observer/views";
import { kebabCase, upperFirst } from "es-toolkit";
import { z } from "zod";
import { type Page, pageInput, pageOf, paginate } from "../common/paging.ts";
import { notFoundIn, pickTailnet, tailnetFilter, worstFirst } from "../queries/filters.ts";
import type { DeviceSetKind, RowOf } from "../shapes/device-sets.ts";
import { router, routesTagged } from "./trpc.ts";

/** What the OpenAPI summary says that one object of each kind comes with. */
const details: Record<DeviceSetKindName, string> = {
  Connector: "routes",
  Recorder: "storage",
  PeerRelay: "addresses",
};

/** `Row` is the type of the kind's rows, as clients see it. */
function deviceSetRouter<Row>({ name: kind, listName, resource }: DeviceSetKind) {
  const [route, path] = [routesTagged(upperFirst(listName)), `/${kebabCase(listName)}` as const];
  const row = observedKinds[kind].deviceSetRow;
  const page: z.ZodType = pageOf(row);
  const detail: z.ZodType = z.object({ ...row.shape, pods: z.array(replicaView) });
  return router({
    list: route("GET", path, `Every ${kind}, worst first`)
      .input(pageInput.extend({ tailnet: tailnetFilter }))
      .output(page as z.ZodType<Page<Row>>)
      .query(async ({ ctx, input }) => {
        await ctx.access.require("list", resource);
        const { isPicked } = await pickTailnet(ctx, input.tailnet);
        const rows: DeviceSetRow[] = ctx.observer.byKind[kind].rows;
        return paginate(rows.filter(isPicked), input, worstFirst);
      }),

    get: route("GET", `${path}/{name}`, `One ${kind}, with its ${details[kind]} and replicas`)
      .input(z.object({ name: objectName }))
      .output(detail as z.ZodType<Row & { pods: ReplicaView[] }>)
      .query(async ({ ctx: { access, observer }, input }) => {
        await access.require("get", resource, input);
        const found = observer.byKind[kind].get(input);
        if (!found) throw notFoundIn(observer, `${kind} "${input.name}" does not exist.`);
        return { ...found, pods: observer.proxies().find(({ name }) => name === found.proxy)?.pods ?? [] };
      }),
  });
}

export const deviceSetRouters = Object.fromEntries(
  deviceSetKinds.map((kind) => [kind.listName, deviceSetRouter(kind)]),
) as {
  [Kind in DeviceSetKind as Kind["listName"]]: ReturnType<typeof deviceSetRouter<RowOf<Kind>>>;
};
