// Next also reads this file when the built console starts. It is JavaScript because Next needs its native
// compiler to read TypeScript, and the package carries no native code.
import { join } from "node:path";

/** @type {import("next").NextConfig} */
export default {
  outputFileTracingRoot: join(import.meta.dirname, "../.."),
  poweredByHeader: false,
  images: { unoptimized: true },
  // `pnpm typecheck` covers the console, so a build need not repeat it.
  typescript: { ignoreBuildErrors: true },
  // In development, Next would otherwise write instruction files here and ask the internet about upgrades.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // A trial listens on this address, and Next allows hot reloading only from localhost unless told otherwise.
  allowedDevOrigins: ["127.0.0.1"],
};
