import {
  type AuthKey,
  TailscaleClient,
  type TailscaleClientOptions,
  type TailscaleService,
} from "@taildeck/tailscale";
import type { Logger } from "pino";

/** Simulated writes are kept for as long as the Kubernetes caches keep theirs, and are then logged again. */
const simulatedForMs = 30 * 60_000;
/** These addresses are from the ranges reserved for documentation. */
const simulatedAddresses = ["192.0.2.1", "2001:db8::1"];

/** Logs each write and sends none. Its reads show the Tailscale Services as if it had, so that each is logged once. */
export class ObservingTailscaleClient extends TailscaleClient {
  readonly #log: Logger;
  /** The simulated writes, by name. A Service that would have been deleted maps to undefined. */
  readonly #simulated = new Map<string, TailscaleService | undefined>();

  constructor(options: TailscaleClientOptions, log: Logger) {
    super({
      ...options,
      beforeWrite() {
        throw new Error("observe-only mode does not write to a tailnet");
      },
    });
    this.#log = log;
  }

  override async createAuthKey({ description }: { description: string }): Promise<AuthKey> {
    this.#logWrite("create", "auth key", description);
    return { id: "simulated", key: "simulated" };
  }

  override async revokeKey(id: string): Promise<void> {
    this.#logWrite("delete", "auth key", id);
  }

  override async deleteDevice(nodeId: string): Promise<void> {
    this.#logWrite("delete", "device", nodeId);
  }

  override async putService(service: TailscaleService): Promise<TailscaleService> {
    const exists = service.addrs?.length === 2;
    this.#logWrite(exists ? "update" : "create", "Tailscale Service", service.name);
    const stored = exists ? service : { ...service, addrs: simulatedAddresses };
    this.#simulate(service.name, stored);
    return stored;
  }

  override async deleteService(name: string): Promise<void> {
    this.#logWrite("delete", "Tailscale Service", name);
    this.#simulate(name, undefined);
  }

  override async getService(name: string, signal: AbortSignal): Promise<TailscaleService | undefined> {
    return this.#simulated.has(name) ? this.#simulated.get(name) : super.getService(name, signal);
  }

  override async listServices(signal: AbortSignal): Promise<TailscaleService[]> {
    const real = (await super.listServices(signal)).filter(({ name }) => !this.#simulated.has(name));
    return [...real, ...this.#simulated.values().filter((service) => service !== undefined)];
  }

  #simulate(name: string, service: TailscaleService | undefined): void {
    this.#simulated.set(name, service);
    setTimeout(() => this.#simulated.delete(name), simulatedForMs).unref();
  }

  #logWrite(verb: string, kind: string, key: string): void {
    this.#log.info({ verb, kind, key }, "would write");
  }
}
