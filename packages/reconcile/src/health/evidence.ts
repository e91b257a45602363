// These types are what a diagnosis knows about a tailnet. None of them holds a key.

import type { TailscaleService } from "../common/tailscale-service.ts";
import type { Problem } from "./finding.ts";

export interface Clock {
  /** All times in health are in epoch milliseconds. */
  now: number;
  /** How long a step that should finish by itself may last before it counts as stuck. */
  graceMs: number;
}

/** A reading is an answer of the control API with the time of the request, or the reason why there is none. It is undefined until the first try. */
export type Reading<T> =
  { value: T; at: number; unreadable?: undefined } | { value?: undefined; unreadable: Problem } | undefined;

export interface Device {
  nodeId: string;
  /** The MagicDNS name. */
  name: string;
  addresses: string[];
  tags: string[];
  connectedToControl?: boolean;
  authorized?: boolean;
  lastSeen?: string | null;
  clientVersion?: string;
}

export interface DeviceRoutes {
  advertised: string[];
  enabled: string[];
}

export interface Host {
  nodeId: string;
  approvalLevel?: string;
  configured?: string;
}

export interface Devices {
  byId: ReadonlyMap<string, Device>;
  /** The keys are each address, and the MagicDNS name in lower case. */
  byAddress: ReadonlyMap<string, Device>;
  /** The key is the first label of that name, which no Tailscale Service may share. */
  byLabel: ReadonlyMap<string, Device>;
}

export interface TailscaleServices {
  /** The key is the name in lower case, `svc:` included. */
  byName: ReadonlyMap<string, TailscaleService>;
  byAddress: ReadonlyMap<string, TailscaleService>;
}

export interface TailnetEvidence {
  /** The name that the console shows. */
  name: string;
  /** Why the operator cannot work in this tailnet, if it cannot. */
  unusable?: Problem;
  devices: Reading<Devices>;
  services: Reading<TailscaleServices>;
  hostsOf(serviceName: string): Reading<Host[]>;
}

/** The control server learns of a change in the cluster a moment later. */
const controlLagMs = 2_000;

/** Whether the reading could have seen the cluster's last change. Only then does it count as proof of a fault. */
export function postdates(reading: { at: number }, changedAt: number): boolean {
  return reading.at >= changedAt + controlLagMs;
}

/** A proxy that has just started, or begun to advertise, needs longer than that to show as connected. */
const settleMs = 15_000;

export function hasSettled(reading: { at: number }, changedAt: number, { graceMs }: Clock): boolean {
  return postdates(reading, changedAt) && reading.at >= changedAt + Math.min(settleMs, graceMs);
}

export function indexDevices(devices: Device[]): Devices {
  return {
    byId: new Map(devices.map((device) => [device.nodeId, device])),
    byLabel: new Map(devices.map((device) => [device.name.toLowerCase().replace(/\..*/, ""), device])),
    byAddress: new Map(
      devices.flatMap((device) =>
        [device.name.toLowerCase(), ...device.addresses].map((key) => [key, device] as const),
      ),
    ),
  };
}

export function indexServices(services: TailscaleService[]): TailscaleServices {
  return {
    byName: new Map(services.map((service) => [service.name.toLowerCase(), service])),
    byAddress: new Map(
      services.flatMap((service) => (service.addrs ?? []).map((ip) => [ip, service] as const)),
    ),
  };
}

/** The latest of some epoch milliseconds and Kubernetes timestamps. */
export function latest(...times: (number | string | undefined)[]): number {
  return Math.max(0, ...times.map((time) => (typeof time === "string" ? Date.parse(time) : time) || 0));
}
