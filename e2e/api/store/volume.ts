import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";

const namespaces = ["--user", "--map-root-user", "--mount"];

/** False on macOS, and where user namespaces are forbidden, as in most containers. */
export const canMount =
  spawnSync("unshare", [...namespaces, "mount", "-t", "tmpfs", "tmpfs", "/tmp"]).status === 0;

/** Mounts a small tmpfs at `path`, in a namespace of its own. Only a program run under `wrapper` sees it. */
export async function mountVolume(path: string, mebibytes: number) {
  mkdirSync(path);
  const script = `mount -t tmpfs -o size=${mebibytes}m tmpfs "$0" && echo mounted && exec cat`;
  const holder = spawn("unshare", [...namespaces, "sh", "-c", script, path]);
  onTestFinished(() => void holder.stdin.end());
  await once(holder.stdout, "data");
  const enter = [`--target=${holder.pid}`, "--user", "--mount", "--preserve-credentials"];
  const inside = `/proc/${holder.pid}/root${path}`;
  return {
    wrapper: ["nsenter", ...enter],
    /** The volume, as this process can reach it. */
    inside,
    fill: () =>
      expect(() => writeFileSync(`${inside}/filler`, Buffer.alloc(mebibytes * 2 ** 20 + 1))).toThrow(
        "ENOSPC",
      ),
    free: () => rmSync(`${inside}/filler`),
    makeReadOnly: () => execFileSync("nsenter", [...enter, "mount", "-o", "remount,bind,ro", path]),
  };
}
