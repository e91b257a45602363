// What a diagnosis rests on. None of it holds a key.

import type { TailscaleService } from "../common/tailscale-service.ts";
import type { Problem } from "./finding.ts";

export interface Clock {
  /** Epoch milliseconds, as are all times here. */
  now: number;
  /** How long a step that takes care of itself may last before it counts as stuck. */
  graceMs: number;
}

/** An answer of the control API and when it was asked for, or why there is none. Undefined until the first try. */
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
  /** By each address, and by MagicDNS name in lower case. */
  byAddress: ReadonlyMap<string, Device>;
  /** By the first label of that name, which no Tailscale Service may share. */
  byLabel: ReadonlyMap<string, Device>;
}

export interface TailscaleServices {
  /** By name in lower case, `svc:` included. */
  byName: ReadonlyMap<string, TailscaleService>;
  byAddress: ReadonlyMap<string, TailscaleService>;
}

export interface TailnetEvidence {
  /** As shown to people. */
  name: string;
  /** Why the operator cannot work in this tailnet, if it cannot. */
  unusable?: Problem;
  devices: Reading<Devices>;
  services: Reading<TailscaleServices>;
  hostsOf(serviceName: string): Reading<Host[]>;
}

/** Control learns of a change in the cluster a moment later. */
const controlLagMs = 2_000;

/** Bad news counts only from a reading that could have seen the cluster's last change. */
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
