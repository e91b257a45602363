import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Device } from "@taildeck/sandbox";
import { expect } from "vitest";
import { Jail } from "../../interop/support/jail.ts";
import { Network } from "../../interop/support/network.ts";
import { eventually } from "../../support/eventually.ts";
import { rootCertificate } from "./acme.ts";
import { hostAddress } from "./addresses.ts";
import type { RealCluster } from "./cluster.ts";
import type { Client } from "./request.ts";

const socket = "/tmp/tailscaled.sock";
const scripts = join(import.meta.dirname, "../images");
let hostsMade = 0;

/** A machine outside the cluster, with a real tailscaled and an echo server. It trusts the suite's ACME server. */
export interface TailnetHost extends Client {
  device: Device;
  /** Runs the `tailscale` command there. */
  tailscale(...args: string[]): Promise<string>;
}

export async function joinTailnet(cluster: RealCluster, hostname: string): Promise<TailnetHost> {
  const network = await Network.create(hostAddress(++hostsMade));
  cluster.cleanup.defer(() => network.remove());
  const jail = new Jail(cluster.workspace, { network });
  jail.write("/etc/ssl/certs/ca-certificates.crt", await rootCertificate());
  const programs = await Promise.all([
    jail.start({
      name: `${hostname}-echo`,
      command: process.execPath,
      args: [join(scripts, "echo.ts"), hostname],
      isReady: ({ logs }) => logs.includes("listening"),
    }),
    jail.start({
      name: `${hostname}-tailscaled`,
      command: "tailscaled",
      args: ["--statedir=/tmp/state", `--socket=${socket}`],
      isReady: () => existsSync(jail.outerPath(socket)),
    }),
  ]);
  for (const program of programs) cluster.keep(program);

  const tailscale = (...args: string[]) => jail.run(["tailscale", `--socket=${socket}`, ...args]);
  const { key } = cluster.tailnet.addKey({ tags: [] });
  const login = [`--login-server=${cluster.tailnets.url}`, `--auth-key=${key}`, `--hostname=${hostname}`];
  await tailscale("up", ...login, "--timeout=120s");
  const addresses = (await tailscale("ip")).trim().split("\n");
  const device = cluster.tailnet.deviceNamed(hostname);
  await eventually(() => expect(device.addresses).toEqual(addresses));
  return { device, tailscale, scripts, run: (command, input) => jail.run(command, input) };
}
