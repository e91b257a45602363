import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const canTrace = spawnSync("strace", ["true"]).status === 0;

/** Starts the store in a process that can be traced, confined or killed. `wrapper` is a command to run it under. */
export function spawnStore(directory: string, wrapper: string[] = []) {
  const [command, ...args] = [...wrapper, process.execPath, join(import.meta.dirname, "host.ts"), directory];
  const child = spawn(command, args, { stdio: ["ignore", "ignore", "pipe", "ipc"] });
  const [errors, exited] = [text(child.stderr), once(child, "exit")];
  onTestFinished(() => void (child.connected && child.disconnect()));

  async function reply() {
    const [{ value, error }] = await Promise.race([
      once(child, "message"),
      exited.then(async () => [{ error: `The store exited. ${await errors}` }]),
    ]);
    if (error) throw new Error(error);
    return value;
  }
  const ready = reply();
  ready.catch(() => {});

  return {
    /** Resolves to the ID of the store's process, once it has opened the database. */
    ready,
    child,
    async call(...message: unknown[]) {
      await ready;
      child.send(message);
      return reply();
    },
    async kill() {
      process.kill(wrapper.length > 0 ? await ready : child.pid, "SIGKILL");
      await exited;
    },
  };
}
