// The entry point for tRPC clients. It exports only types, so that no server code reaches a browser.

import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import type { appRouter } from "./routers/app.ts";

export type { Page } from "./common/paging.ts";

export type AppRouter = typeof appRouter;
export type RouterInputs = inferRouterInputs<AppRouter>;
export type RouterOutputs = inferRouterOutputs<AppRouter>;
