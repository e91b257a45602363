// Next.js gives instrumentation, route handlers and pages each their own copy of a module, so the process's
// one API lives on globalThis. This file imports only types, which keeps the API out of the other bundles.
import type { Api } from "./api.ts";
import type { Session } from "./shapes/session.ts";

const shared = globalThis as { taildeckApi?: Promise<Api> };

export function provideApi(api: Promise<Api>): void {
  shared.taildeckApi = api;
}

export async function serveApi(request: Request): Promise<Response> {
  if (!shared.taildeckApi) throw new Error("the API was not started: instrumentation.ts must run first");
  return (await shared.taildeckApi).fetch(request);
}

/** The session behind a page request. Undefined if there is none; it throws if that cannot be found out. */
export async function sessionOf(headers: Headers): Promise<Session | undefined> {
  const response = await serveApi(new Request("http://console/api/v1/session", { headers: [...headers] }));
  if (response.status === 401) return undefined;
  if (!response.ok) throw new Error(((await response.json()) as { message: string }).message);
  return (await response.json()) as Session;
}
