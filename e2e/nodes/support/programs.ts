import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot } from "@taildeck/sandbox";

/** Where scripts/install-nodes.sh puts its programs. */
export const nodeTools = realpathSync(join(repositoryRoot, ".tools/nodes"));

export const machineScript = (name: string): string => join(import.meta.dirname, "../machine", name);

/** The version that Tailscale's programs are built from, and so the tag of the proxies' image. */
export const tailscaleVersion: string =
  /^\ttailscale\.com (v\S+)$/m.exec(readFileSync(join(repositoryRoot, "e2e/go.mod"), "utf8"))?.[1] ?? "";

/** The version that the suite upgrades to. Its image is the current one, under this tag and reporting this version. */
export const nextVersion = "99.0.0";
