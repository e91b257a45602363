import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { attempt } from "es-toolkit";
import { isolated } from "./environment.ts";

/** PIDs are reused, so a process is identified by its start time too. */
export interface ProcessIdentity {
  pid: number;
  started: string;
}

/** Linux's ps derives start times from the wall clock, so they shift when that is set. These ticks do not. */
function readProc(pid: number): [state?: string, started?: string] {
  const [, stat] = attempt(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const afterName = stat?.slice(stat.lastIndexOf(")") + 2).split(" ") ?? [];
  return [afterName[0], afterName[19]];
}

function askPs(pid: number): [state?: string, started?: string] {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-o", "lstart=", "-p", String(pid)], {
    encoding: "utf8",
    env: isolated({ TZ: "UTC" }),
  });
  const [state, ...started] = stdout.trim().split(/\s+/);
  return [state, started.join(" ")];
}

/** Returns undefined if no such process runs. */
export function identify(pid: number): ProcessIdentity | undefined {
  const [state, started] = process.platform === "linux" ? readProc(pid) : askPs(pid);
  return started && !state?.startsWith("Z") ? { pid, started } : undefined;
}

export function isRunning({ pid, started }: ProcessIdentity): boolean {
  const current = identify(pid);
  return current !== undefined && current.started === started;
}
