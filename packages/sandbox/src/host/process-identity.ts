import { spawnSync } from "node:child_process";

/** PIDs are reused, so a record of a process also holds when it started. */
export interface ProcessIdentity {
  pid: number;
  started: string;
}

/** Undefined if no such process runs. */
export function identify(pid: number): ProcessIdentity | undefined {
  const { stdout, error } = spawnSync("ps", ["-o", "stat=", "-o", "lstart=", "-p", String(pid)], {
    encoding: "utf8",
    env: { PATH: process.env.PATH, LC_ALL: "C", TZ: "UTC" },
  });
  if (error) throw new Error(`cannot run ps (${error.message}). Install it ('sudo apt-get install procps').`);
  const [state, ...started] = stdout.trim().split(/\s+/);
  return !state || state.startsWith("Z") ? undefined : { pid, started: started.join(" ") };
}

export function isRunning({ pid, started }: ProcessIdentity): boolean {
  return identify(pid)?.started === started;
}
