import { Access } from "../access/access.ts";
import type { Caller } from "../access/identity.ts";
import type { Cookies } from "../sign-in/cookies.ts";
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

/** Finds out who sent the request. Throws UNAUTHORIZED. */
export async function authenticate({ authenticator, authorizer, request, cookies }: Context) {
  const caller = await authenticator.identify(request.headers, cookies);
  return { caller, access: new Access(authorizer, caller.identity) };
}
