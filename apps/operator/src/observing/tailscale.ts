import { TailscaleClient, type TailscaleClientOptions } from "@taildeck/tailscale/client";
import type { AuthKey, TailscaleService } from "@taildeck/tailscale/models";
import type { Logger } from "pino";

/** As long as the caches keep an imagined object. */
const imaginedForMs = 30 * 60_000;
/** From the ranges reserved for documentation. */
const imaginedAddresses = ["192.0.2.1", "2001:db8::1"];

/** Logs each write and sends none. Its reads show the Tailscale Services as if it had, so that each is logged once. */
export class ObservingTailscaleClient extends TailscaleClient {
  readonly #log: Logger;
  /** Undefined for one that it would have deleted. */
  readonly #imagined = new Map<string, TailscaleService | undefined>();

  constructor(options: TailscaleClientOptions, log: Logger) {
    super({
      ...options,
      beforeWrite() {
        throw new Error("an observer does not write to a tailnet");
      },
    });
    this.#log = log;
  }

  override async createAuthKey({ description }: { description: string }): Promise<AuthKey> {
    this.#tell("create", "auth key", description);
    return { id: "imagined", key: "imagined" };
  }

  override async revokeKey(id: string): Promise<void> {
    this.#tell("delete", "auth key", id);
  }

  override async deleteDevice(nodeId: string): Promise<void> {
    this.#tell("delete", "device", nodeId);
  }

  override async putService(service: TailscaleService): Promise<TailscaleService> {
    const exists = service.addrs?.length === 2;
    this.#tell(exists ? "update" : "create", "Tailscale Service", service.name);
    const stored = exists ? service : { ...service, addrs: imaginedAddresses };
    this.#imagine(service.name, stored);
    return stored;
  }

  override async deleteService(name: string): Promise<void> {
    this.#tell("delete", "Tailscale Service", name);
    this.#imagine(name, undefined);
  }

  override async getService(name: string, signal: AbortSignal): Promise<TailscaleService | undefined> {
    return this.#imagined.has(name) ? this.#imagined.get(name) : super.getService(name, signal);
  }

  override async listServices(signal: AbortSignal): Promise<TailscaleService[]> {
    const real = (await super.listServices(signal)).filter(({ name }) => !this.#imagined.has(name));
    return [...real, ...this.#imagined.values().filter((service) => service !== undefined)];
  }

  #imagine(name: string, service: TailscaleService | undefined): void {
    this.#imagined.set(name, service);
    setTimeout(() => this.#imagined.delete(name), imaginedForMs).unref();
  }

  #tell(verb: string, kind: string, key: string): void {
    this.#log.info({ verb, kind, key }, "would write");
  }
}
