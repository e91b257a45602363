import { spawn } from "node:child_process";
import type { Socket } from "node:net";

/**
 * Runs a shell command if this process ends, even by SIGKILL, before the returned function is called.
 * The shell waits on a pipe that only this process has open. It runs in a session of its own, so that it outlives our process group.
 */
export function runOnExit(command: string, ...args: string[]): () => void {
  const shell = spawn("/bin/sh", ["-c", `read _ || { ${command}; }`, "taildeck-watchdog", ...args], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  shell.unref();
  (shell.stdin as Socket).unref().on("error", () => {});
  return () => void shell.stdin.end("\n");
}
