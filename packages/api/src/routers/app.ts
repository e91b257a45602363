import { auditRouter } from "./audit.ts";
import { brakesRouter } from "./brakes.ts";
import { deviceSetRouters } from "./device-sets.ts";
import { dnsRouter } from "./dns.ts";
import { liveRouter } from "./live.ts";
import { overviewRouter } from "./overview.ts";
import { policiesRouter } from "./policies.ts";
import { proxiesRouter } from "./proxies.ts";
import { proxyClassesRouter } from "./proxy-classes.ts";
import { proxyGroupsRouter } from "./proxy-groups.ts";
import { revisionsRouter } from "./revisions.ts";
import { searchRouter } from "./search.ts";
import { historyRouter, servicesRouter } from "./services.ts";
import { sessionRouter, sessionsRouter } from "./session.ts";
import { tailnetsRouter } from "./tailnets.ts";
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
  ...deviceSetRouters,
  proxyGroupPolicies: policiesRouter,
  tailnets: tailnetsRouter,
  dns: dnsRouter,
  proxyClasses: proxyClassesRouter,
  revisions: revisionsRouter,
  audit: auditRouter,
  live: liveRouter,
});
