import { execFile } from "node:child_process";
import { networkInterfaces } from "node:os";
import { promisify } from "node:util";

/** Our own address inside scripts/isolate.sh. Every `Network` has it as its router. */
export const gateway = "10.0.0.1";

export function assertIsolated(): void {
  if (networkInterfaces().isolated?.some(({ address }) => address === gateway)) return;
  throw new Error(
    "Tailscale's programs run only in a network namespace of their own. Use make interop or make node-test, or put scripts/isolate.sh before the command.",
  );
}

async function ip(options: string[], commands: string[]): Promise<void> {
  const run = promisify(execFile)("ip", [...options, "-batch", "-"]);
  run.child.stdin?.end(`${commands.join("\n")}\n`);
  await run;
}

/** A network namespace with one IPv4 address and a link to the gateway, which has no route out. */
export class Network {
  /** Of the namespace, and of our end of the link. */
  readonly #name: string;

  private constructor(address: string) {
    this.#name = address;
  }

  /** The gateway also sends it all traffic for `ranges`. */
  static async create(address: string, ranges: string[] = []): Promise<Network> {
    assertIsolated();
    const network = new Network(address);
    const name = network.#name;
    await ip(
      [],
      [
        `netns add ${name}`,
        `link add ${name} up type veth peer name eth0 netns ${name}`,
        `route add ${address} dev ${name} src ${gateway}`,
        ...ranges.map((range) => `route add ${range} via ${address} dev ${name} onlink src ${gateway}`),
      ],
    );
    await ip(
      ["-netns", name],
      [
        "link set lo up",
        "link set eth0 up",
        `address add ${address}/32 dev eth0`,
        `route add default via ${gateway} dev eth0 onlink`,
      ],
    );
    return network;
  }

  get path(): string {
    return `/run/netns/${this.#name}`;
  }

  remove(): Promise<void> {
    return ip([], [`link delete ${this.#name}`, `netns delete ${this.#name}`]);
  }
}
