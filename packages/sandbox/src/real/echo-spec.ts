import { join } from "node:path";
import type { ProgramSpec } from "../host/program.ts";

export const echoPort = 8080;

/** How to run echo.ts, calling itself `server`. */
export function echoSpec(server: string): Omit<ProgramSpec, "name"> {
  return {
    command: process.execPath,
    args: [join(import.meta.dirname, "echo.ts"), server, String(echoPort)],
    isReady: ({ logs }) => logs.includes("listening"),
  };
}
