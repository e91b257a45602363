import { objectName } from "@taildeck/observer/views/common";
import { serviceKind } from "@taildeck/observer/views/rows";
import { z } from "zod";
import { resourceOf } from "../access/resources.ts";
import { notFound } from "../common/errors.ts";
import { buildTimeline, weekMs } from "../history/timeline.ts";
import { timeline } from "../shapes/history.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("Services");

export const historyRouter = router({
  timeline: route(
    "GET",
    "/services/{namespace}/{name}/timeline",
    "A Service's health over 7 days, with uptime",
  )
    .input(z.object({ namespace: objectName, name: objectName, kind: serviceKind.default("Service") }))
    .output(timeline)
    .query(async ({ ctx: { access, store, observer }, input }) => {
      await access.require("get", resourceOf(input.kind), input);
      const now = new Date();
      const { transitions, periods } = await store.health.read(input, new Date(now.getTime() - weekMs), now);
      if (transitions.length === 0 && !observer.service(input)) {
        const message = `${input.kind} ${input.namespace}/${input.name} is not on a tailnet, and has no history.`;
        throw notFound(message);
      }
      return buildTimeline(transitions, periods, now);
    }),
});
