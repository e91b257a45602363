import { join } from "node:path";
import type { NextConfig } from "next";
import { securityHeaders } from "./src/security-headers.ts";

export default {
  output: "standalone",
  outputFileTracingRoot: join(import.meta.dirname, "../.."),
  serverExternalPackages: ["@kubernetes/client-node", "pg", "pino", "undici"],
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
