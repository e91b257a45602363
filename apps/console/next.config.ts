import { join } from "node:path";
import type { NextConfig } from "next";

const securityHeaders = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
  "Referrer-Policy": "same-origin",
  "Strict-Transport-Security": "max-age=31536000",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
};

export default {
  output: "standalone",
  outputFileTracingRoot: join(import.meta.dirname, "../.."),
  serverExternalPackages: ["@electric-sql/pglite", "@kubernetes/client-node", "pg", "pino", "undici"],
  poweredByHeader: false,
  images: { unoptimized: true },
  // `pnpm typecheck` covers the console, so a build need not repeat it.
  typescript: { ignoreBuildErrors: true },
  headers: () => [
    {
      source: "/:path*",
      headers: Object.entries(securityHeaders).map(([key, value]) => ({ key, value })),
    },
  ],
} satisfies NextConfig;
