import type { KindRows } from "@taildeck/observer/kinds/kind-rows";
import { objectName } from "@taildeck/observer/views/common";
import { connectorRow } from "@taildeck/observer/views/connector";
import type { DeviceSetRow } from "@taildeck/observer/views/device-set";
import { peerRelayRow } from "@taildeck/observer/views/peer-relay";
import { recorderRow } from "@taildeck/observer/views/recorder";
import { replicaView } from "@taildeck/observer/views/rows";
import { z } from "zod";
import { pageInput, pageOf, paginate } from "../common/paging.ts";
import { notFoundIn, pickTailnet, tailnetFilter, worstFirst } from "../queries/filters.ts";
import type { Viewer } from "../queries/visible.ts";
import { router, routesTagged } from "./trpc.ts";

const listInput = pageInput.extend({ tailnet: tailnetFilter });
const named = z.object({ name: objectName });
const pods = z.array(replicaView);

async function list<Row extends DeviceSetRow>(
  viewer: Viewer,
  { kind, rows }: KindRows<Row>,
  input: z.output<typeof listInput>,
) {
  await viewer.access.require("list", kind.resource);
  const { isPicked } = await pickTailnet(viewer, input.tailnet);
  return paginate(rows.filter(isPicked), input, worstFirst);
}

async function detail<Row extends DeviceSetRow>(
  { access, observer }: Viewer,
  kindRows: KindRows<Row>,
  input: z.output<typeof named>,
) {
  await access.require("get", kindRows.kind.resource, input);
  const row = kindRows.get(input);
  if (!row) throw notFoundIn(observer, `${kindRows.kind.name} "${input.name}" does not exist.`);
  return { ...row, pods: observer.proxies().find(({ name }) => name === row.proxy)?.pods ?? [] };
}

export const connectorsRouter = router({
  list: routesTagged("Connectors")("GET", "/connectors", "Every Connector, worst first")
    .input(listInput)
    .output(pageOf(connectorRow))
    .query(({ ctx, input }) => list(ctx, ctx.observer.byKind.Connector, input)),
  get: routesTagged("Connectors")("GET", "/connectors/{name}", "One Connector, with its routes and replicas")
    .input(named)
    .output(connectorRow.extend({ pods }))
    .query(({ ctx, input }) => detail(ctx, ctx.observer.byKind.Connector, input)),
});

export const recordersRouter = router({
  list: routesTagged("Recorders")("GET", "/recorders", "Every Recorder, worst first")
    .input(listInput)
    .output(pageOf(recorderRow))
    .query(({ ctx, input }) => list(ctx, ctx.observer.byKind.Recorder, input)),
  get: routesTagged("Recorders")("GET", "/recorders/{name}", "One Recorder, with its storage and replicas")
    .input(named)
    .output(recorderRow.extend({ pods }))
    .query(({ ctx, input }) => detail(ctx, ctx.observer.byKind.Recorder, input)),
});

export const peerRelaysRouter = router({
  list: routesTagged("PeerRelays")("GET", "/peer-relays", "Every PeerRelay, worst first")
    .input(listInput)
    .output(pageOf(peerRelayRow))
    .query(({ ctx, input }) => list(ctx, ctx.observer.byKind.PeerRelay, input)),
  get: routesTagged("PeerRelays")(
    "GET",
    "/peer-relays/{name}",
    "One PeerRelay, with its addresses and replicas",
  )
    .input(named)
    .output(peerRelayRow.extend({ pods }))
    .query(({ ctx, input }) => detail(ctx, ctx.observer.byKind.PeerRelay, input)),
});
