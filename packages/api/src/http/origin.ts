import { forbidden } from "../common/errors.ts";
import { isLoopback } from "../common/loopback.ts";

/** The console's address as the browser sees it: CONSOLE_URL, or else what the request says. */
export function originOf(headers: Headers, consoleUrl: URL | undefined): URL {
  const scheme = headers.get("x-forwarded-proto") === "https" ? "https" : "http";
  return consoleUrl ?? URL.parse(`${scheme}://${headers.get("host")}`) ?? new URL("http://localhost");
}

/** Guards against DNS rebinding: a site whose name resolves to 127.0.0.1 is same-origin, and only `Host` reveals it. */
export function requireLoopbackHost({ headers }: Request): void {
  if (isLoopback(URL.parse(`http://${headers.get("host")}`)?.hostname ?? "")) return;
  throw forbidden(
    "A trial console answers only as localhost or a loopback address. Open the link that it printed.",
  );
}

/**
 * Refuses a write that another site's page made a browser send. Browsers set these headers and pages cannot,
 * so no token is needed. A request with neither does not come from a browser.
 */
export function requireSameOrigin({ headers }: Request, origin: URL): void {
  const site = headers.get("sec-fetch-site");
  const sender = headers.get("origin");
  const isOurs = site
    ? site === "same-origin"
    : sender === null || sender === origin.origin || URL.parse(sender)?.host === headers.get("host");
  if (isOurs) return;
  throw forbidden(
    "This request came from another site's page. If it was the console's own, set CONSOLE_URL to its address.",
  );
}
