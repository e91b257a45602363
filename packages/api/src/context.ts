import type { Access } from "./access/access.ts";
import { Cookies } from "./access/cookies.ts";
import type { Caller } from "./access/identity.ts";
import { originOf } from "./http/origin.ts";
import type { Runtime } from "./runtime.ts";

/** What every procedure gets. */
export interface Context extends Runtime {
  request: Request;
  origin: URL;
  cookies: Cookies;
}

/** What a procedure gets once the caller is known. */
export interface CallerContext extends Context {
  caller: Caller;
  access: Access;
}

export function contextFor(runtime: Runtime, request: Request): Context {
  const origin = originOf(request.headers, runtime.settings.consoleUrl);
  return { ...runtime, request, origin, cookies: new Cookies(request.headers, origin) };
}
