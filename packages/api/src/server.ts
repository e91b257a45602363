// Next.js gives instrumentation, route handlers and pages each their own copy of a module, so the process's
// one API lives on globalThis. This file imports only types, which keeps the API out of the other bundles.
import type { Api } from "./api.ts";

const shared = globalThis as { taildeckApi?: Promise<Api> };

export function provideApi(api: Promise<Api>): void {
  shared.taildeckApi = api;
}

export async function serveApi(request: Request): Promise<Response> {
  if (!shared.taildeckApi) throw new Error("the API was not started: instrumentation.ts must run first");
  return (await shared.taildeckApi).fetch(request);
}
