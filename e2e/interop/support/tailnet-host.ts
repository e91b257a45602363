import { existsSync } from "node:fs";
import { echoSpec } from "@taildeck/sandbox/real/echo-spec";
import { Jail } from "@taildeck/sandbox/real/jail";
import { Network } from "@taildeck/sandbox/real/network";
import type { Device } from "@taildeck/sandbox/tailnet/tailnet";
import { expect } from "vitest";
import { eventually } from "../../support/eventually.ts";
import type { InteropCluster } from "./cluster.ts";

const socket = "/tmp/tailscaled.sock";
let hostsMade = 0;

/** A machine outside the cluster, with a real tailscaled and an echo server. */
export interface TailnetHost {
  device: Device;
  jail: Jail;
  /** Runs the `tailscale` command there. */
  tailscale(...args: string[]): Promise<string>;
}

export async function joinTailnet(cluster: InteropCluster, hostname: string): Promise<TailnetHost> {
  const network = await Network.create(`192.168.0.${++hostsMade}`);
  cluster.cleanup.defer(() => network.remove());
  const jail = new Jail(cluster.installation.sandbox.workspace, { network });
  cluster.keep(await jail.start({ ...echoSpec(hostname), name: `${hostname}-echo` }));
  const daemon = await jail.start({
    name: `${hostname}-tailscaled`,
    command: "tailscaled",
    args: ["--statedir=/tmp/state", `--socket=${socket}`],
    isReady: () => existsSync(jail.outerPath(socket)),
  });
  cluster.keep(daemon);

  const tailscale = (...args: string[]) => jail.run(["tailscale", `--socket=${socket}`, ...args]);
  const { key } = cluster.tailnet.addKey({ tags: [] });
  const login = [`--login-server=${cluster.tailnets.url}`, `--auth-key=${key}`, `--hostname=${hostname}`];
  await tailscale("up", ...login, "--timeout=120s");
  const addresses = (await tailscale("ip")).trim().split("\n");
  const device = cluster.tailnet.deviceNamed(hostname);
  await eventually(() => expect(device.addresses).toEqual(addresses));
  return { device, jail, tailscale };
}
