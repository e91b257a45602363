import { hash } from "node:crypto";
import { notFound } from "./api-error.ts";
import { Credentials } from "./credentials.ts";
import { newId, newSecret, timestamp } from "./identifiers.ts";
import { type Fault, Faults, type LoggedRequest } from "./traffic.ts";

/** The longest life of an auth key, which is also the default. */
export const maxKeySeconds = 90 * 24 * 3600;

export interface AuthKey {
  id: string;
  key: string;
  tags: string[];
  reusable: boolean;
  ephemeral: boolean;
  preauthorized: boolean;
  description: string;
  created: string;
  expires: string;
  revoked?: string;
  /** Whether a device has logged in with it. */
  spent: boolean;
}

export type KeyRequest = Pick<AuthKey, "tags"> &
  Partial<Pick<AuthKey, "reusable" | "ephemeral" | "preauthorized" | "description">> & {
    expirySeconds?: number;
  };

export interface Device {
  nodeId: string;
  id: string;
  hostname: string;
  /** The MagicDNS name, without a final dot. */
  name: string;
  addresses: string[];
  tags: string[];
  created: string;
  clientVersion: string;
  isEphemeral: boolean;
  /** Whether it is shared in from another tailnet. */
  isExternal: boolean;
  /** Whether its proxy runs. */
  connected: boolean;
  /** Set by `setOffline`: the proxy may run, but control does not hear from it. */
  cutOff: boolean;
  lastSeen: string;
  advertisedServices: Set<string>;
  advertisedRoutes: string[];
}

export interface TailscaleService {
  name: string;
  addrs: string[];
  ports: string[];
  comment?: string;
  displayName?: string;
  annotations?: Record<string, string>;
  tags?: string[];
}

export type ServiceRequest = Pick<TailscaleService, "name"> & Partial<TailscaleService>;

export type ApprovalLevel = "not-approved" | "approved:auto" | "approved:manual";

export const isOnline = (device: Device): boolean => device.connected && !device.cutOff;

const machineNameOf = (device: Device) => device.name.slice(0, device.name.indexOf("."));

/** One simulated tailnet. Tests may read and change its maps directly; that leaves no trace in `requests`. */
export class Tailnet {
  readonly id = newId("T");
  /** The MagicDNS suffix, such as `tail4f2a9.ts.net`. */
  readonly dnsSuffix: string;
  readonly credentials = new Credentials();
  /** By `nodeId`. */
  readonly devices = new Map<string, Device>();
  /** By `id`. */
  readonly keys = new Map<string, AuthKey>();
  /** By `name`, with its `svc:`. */
  readonly services = new Map<string, TailscaleService>();
  readonly requests: LoggedRequest[] = [];
  readonly faults = new Faults();

  /** The policy's `tagOwners`: each tag, and the tags that own it. */
  tagOwners: Record<string, string[]> = { "tag:k8s-operator": [], "tag:k8s": ["tag:k8s-operator"] };
  /** Every request is delayed by this long. */
  latencyMs = 0;
  httpsEnabled = true;
  /** Routes that await an admin. The policy's `autoApprovers` approves all others. */
  readonly unapprovedRoutes = new Set<string>();
  /** These choose a behaviour where that of the real API is unknown or disputed. */
  quirks = { hostIdField: "stableNodeID" as "stableNodeID" | "nodeId", listsOfflineHosts: true };

  readonly #withoutAutoApproval = new Set<string>();
  /** By `<Service> <node ID>`. */
  readonly #manualApprovals = new Map<string, boolean>();
  #addressesUsed = 0;

  /** The name fixes the DNS suffix, so that sample manifests can refer to it. */
  constructor(name: string) {
    this.dnsSuffix = `tail${hash("sha256", name).slice(0, 5)}.ts.net`;
  }

  /** Makes the API fail. Returns a function that ends the fault. */
  fail(fault: Fault): () => void {
    return this.faults.add(fault);
  }

  /** Lets the operator's tag use these tags. */
  allowTags(...tags: string[]): void {
    for (const tag of tags) this.tagOwners[tag] = ["tag:k8s-operator"];
  }

  addKey({ expirySeconds, ...request }: KeyRequest): AuthKey {
    const id = newId("k");
    const key: AuthKey = {
      reusable: false,
      ephemeral: false,
      preauthorized: false,
      description: "",
      ...request,
      id,
      key: newSecret(`tskey-auth-${id}-`),
      created: timestamp(),
      expires: timestamp(Date.now() + (expirySeconds || maxKeySeconds) * 1000),
      spent: false,
    };
    this.keys.set(id, key);
    return key;
  }

  /** Uses up an auth key to add a device. It returns undefined unless the key is usable on this tailnet. */
  logIn(authKey: string, hostname: string): Device | undefined {
    const key = this.keys.get(authKey.split("-")[2] ?? "");
    if (key?.key !== authKey || !isUsable(key)) return undefined;
    key.spent = true;
    return this.addDevice({ hostname, tags: key.tags, isEphemeral: key.ephemeral });
  }

  addDevice(fields: Pick<Device, "hostname"> & Partial<Device>): Device {
    const addresses = this.#newAddresses();
    const device: Device = {
      nodeId: newId("n"),
      id: String(92_960_000_000 + this.#addressesUsed),
      name: this.#freeDeviceName(fields.hostname),
      addresses,
      tags: [],
      created: timestamp(),
      clientVersion: "",
      isEphemeral: false,
      isExternal: false,
      connected: true,
      cutOff: false,
      lastSeen: timestamp(),
      advertisedServices: new Set(),
      advertisedRoutes: [],
      ...fields,
    };
    this.devices.set(device.nodeId, device);
    return device;
  }

  /** The newest device of that hostname. Throws if there is none. */
  deviceNamed(hostname: string): Device {
    const device = [...this.devices.values()].findLast((device) => device.hostname === hostname);
    if (!device) throw new Error(`the tailnet has no device with the hostname ${hostname}`);
    return device;
  }

  renameDevice(device: Device, hostname: string): void {
    if (device.hostname === hostname) return;
    device.hostname = hostname;
    device.name = this.#freeDeviceName(hostname, device);
  }

  setOffline(nodeId: string, offline = true): void {
    const device = this.devices.get(nodeId);
    if (!device) throw new Error(`the tailnet has no device ${nodeId}`);
    if (isOnline(device)) device.lastSeen = timestamp();
    device.cutOff = offline;
  }

  /** Creates or replaces a Service with none of the API's checks, as if someone else had done so. */
  addService(service: ServiceRequest): TailscaleService {
    const [ipv4, ipv6] = this.services.get(service.name)?.addrs ?? this.#newAddresses();
    const addrs = [service.addrs?.[0] ?? ipv4, service.addrs?.[1] ?? ipv6] as string[];
    const stored = { ports: ["do-not-validate"], ...service, addrs };
    this.services.set(service.name, stored);
    return stored;
  }

  serviceNamed(name: string): TailscaleService {
    const service = this.services.get(name);
    if (!service) throw notFound();
    return service;
  }

  deleteService(name: string): void {
    this.services.delete(name);
    for (const nodeId of this.devices.keys()) this.#manualApprovals.delete(`${name} ${nodeId}`);
  }

  /** Devices and Services share one name space. */
  isNameOfDevice(service: string): boolean {
    return this.devices.values().some((device) => `svc:${machineNameOf(device)}` === service.toLowerCase());
  }

  /** Takes a Service out of the policy's `autoApprovers`. Returns a function that puts it back. */
  requireApproval(service: string): () => void {
    this.#withoutAutoApproval.add(service);
    return () => void this.#withoutAutoApproval.delete(service);
  }

  approve(service: string, nodeId: string, approved = true): void {
    this.#manualApprovals.set(`${service} ${nodeId}`, approved);
  }

  approvalOf(service: string, device: Device): ApprovalLevel {
    const manual = this.#manualApprovals.get(`${service} ${device.nodeId}`);
    if (manual !== undefined) return manual ? "approved:manual" : "not-approved";
    const isAutomatic = device.advertisedServices.has(service) && !this.#withoutAutoApproval.has(service);
    return isAutomatic ? "approved:auto" : "not-approved";
  }

  hostsOf(service: string): Device[] {
    return [...this.devices.values()].filter(
      (device) =>
        device.tags.length > 0 &&
        device.advertisedServices.has(service) &&
        (this.quirks.listsOfflineHosts || isOnline(device)),
    );
  }

  #newAddresses(): string[] {
    const number = ++this.#addressesUsed;
    // Multiplying by an odd number permutes the /10, so addresses look scattered and never repeat.
    const offset = (number * 1_299_709) % 2 ** 22;
    return [
      `100.${64 + (offset >> 16)}.${(offset >> 8) & 255}.${offset & 255}`,
      `fd7a:115c:a1e0::${(0x3400 + (offset >> 16)).toString(16)}:${(offset & 0xffff).toString(16)}`,
    ];
  }

  /** A name that is taken gets a number. */
  #freeDeviceName(hostname: string, renamed?: Device): string {
    const others = this.devices.values().filter((device) => device !== renamed);
    const taken = new Set(others.map(machineNameOf));
    for (let number = 0; ; number++) {
      const label = hostname.toLowerCase() + (number ? `-${number}` : "");
      if (!taken.has(label) && !this.services.has(`svc:${label}`)) return `${label}.${this.dnsSuffix}`;
    }
  }
}

export function isUsable(key: AuthKey): boolean {
  return !key.revoked && (key.reusable || !key.spent) && Date.parse(key.expires) > Date.now();
}
