import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { auditRouter } from "./routers/audit.ts";
import { brakesRouter } from "./routers/brakes.ts";
import { connectorsRouter, peerRelaysRouter, recordersRouter } from "./routers/device-sets.ts";
import { dnsRouter } from "./routers/dns.ts";
import { historyRouter } from "./routers/history.ts";
import { liveRouter } from "./routers/live.ts";
import { overviewRouter } from "./routers/overview.ts";
import { policiesRouter } from "./routers/policies.ts";
import { proxiesRouter } from "./routers/proxies.ts";
import { proxyClassesRouter } from "./routers/proxy-classes.ts";
import { proxyGroupsRouter } from "./routers/proxy-groups.ts";
import { revisionsRouter } from "./routers/revisions.ts";
import { searchRouter } from "./routers/search.ts";
import { servicesRouter } from "./routers/services.ts";
import { sessionRouter } from "./routers/session.ts";
import { sessionsRouter } from "./routers/sessions.ts";
import { tailnetsRouter } from "./routers/tailnets.ts";
import { router } from "./trpc.ts";

export const appRouter = router({
  session: sessionRouter,
  sessions: sessionsRouter,
  overview: overviewRouter,
  search: searchRouter,
  brakes: brakesRouter,
  services: servicesRouter,
  history: historyRouter,
  proxies: proxiesRouter,
  proxyGroups: proxyGroupsRouter,
  connectors: connectorsRouter,
  recorders: recordersRouter,
  peerRelays: peerRelaysRouter,
  proxyGroupPolicies: policiesRouter,
  tailnets: tailnetsRouter,
  dns: dnsRouter,
  proxyClasses: proxyClassesRouter,
  revisions: revisionsRouter,
  audit: auditRouter,
  live: liveRouter,
});

export type AppRouter = typeof appRouter;
export type RouterInputs = inferRouterInputs<AppRouter>;
export type RouterOutputs = inferRouterOutputs<AppRouter>;
