// Runs Next as a custom server: https://nextjs.org/docs/app/guides/custom-server. This file sits beside
// next.config.js and .next, both here and in dist/, and `taildeck console` imports one or the other.
import { randomUUID } from "node:crypto";
import type { PageHandler } from "@taildeck/api";
import next from "next";

const dev = process.env.NODE_ENV === "development";

function contentSecurityPolicy(nonce: string): string {
  return [
    "default-src 'none'",
    // In development, React uses eval to show the server's stack traces in the browser.
    `script-src 'nonce-${nonce}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${dev ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    // Menus, charts and the editor position themselves with style attributes, which cannot carry a nonce.
    "style-src-attr 'unsafe-inline'",
    "connect-src 'self'",
    "font-src 'self'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export async function startPages(): Promise<PageHandler> {
  const app = next({ dev, dir: import.meta.dirname });
  await app.prepare();
  const handle = app.getRequestHandler();
  return (request, response) => {
    const nonce = btoa(randomUUID());
    const policy = contentSecurityPolicy(nonce);
    // Next reads the nonce for its own scripts from the request's policy, and the root layout reads x-nonce.
    request.headers["content-security-policy"] = policy;
    request.headers["x-nonce"] = nonce;
    return handle(request, response.setHeader("Content-Security-Policy", policy));
  };
}
