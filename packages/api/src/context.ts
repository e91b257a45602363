import type { Runtime } from "./runtime.ts";

/** What every procedure gets. `procedure` adds the `caller` and their `access`. */
export interface Context extends Runtime {
  request: Request;
  /** `Set-Cookie` values for the response. */
  cookies: string[];
}
