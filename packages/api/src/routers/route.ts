import type { OpenApiMethod } from "trpc-to-openapi";
import { procedure } from "./trpc.ts";

/** Returns a function that starts a procedure which is also a REST route, listed under this OpenAPI tag. */
export const routesTagged = (tag: string) => (method: OpenApiMethod, path: `/${string}`, summary: string) =>
  procedure.meta({ openapi: { method, path, tags: [tag], summary } });
