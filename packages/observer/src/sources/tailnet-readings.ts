// Turns what a poller has read into the evidence and the problems that a diagnosis works with.

import { perObject } from "@taildeck/reconcile/common";
import {
  indexDevices,
  indexServices,
  type Problem,
  type Reading,
  type Source,
} from "@taildeck/reconcile/health";
import type { Device, Polled, TailnetPoller, TailscaleService } from "@taildeck/tailscale";
import { compact, uniqBy } from "es-toolkit";
import { readFailed, readTooSlow } from "./tailnet-problems.ts";

const devicesIn = perObject((devices: Map<string, Device>) => indexDevices([...devices.values()]));
const servicesIn = perObject((services: Map<string, TailscaleService>) =>
  indexServices([...services.values()]),
);

export function readingsOf(tailnet: string, poller: TailnetPoller) {
  const { devices, services, routes } = poller.lists;
  function readingOf<Raw, T>(source: Source, polled: Polled<Raw> = {}, index: (raw: Raw) => T): Reading<T> {
    const { reading, error, isStale } = polled;
    if (reading) return { value: index(reading.value), at: reading.at };
    if (error) return { unreadable: readFailed(tailnet, source, error) };
    if (!isStale) return undefined;
    // Hosts are not even tried during an outage, so the error of a list explains why they are stale.
    return {
      unreadable: services.error ? readFailed(tailnet, "services", services.error) : readTooSlow(tailnet),
    };
  }
  return {
    devices: readingOf("devices", devices, devicesIn),
    services: readingOf("services", services, servicesIn),
    routes: readingOf("routes", routes, (byNodeId) => byNodeId),
    hostsOf: (name: string) => readingOf("hosts", poller.hostsOf(name), (hosts) => hosts),
  };
}

/** What keeps the tailnet from being read now, even where the last reading is still fresh. */
export function problemsOf(tailnet: string, { lists, hostsError }: TailnetPoller): Problem[] {
  const ofLists = [lists.devices, lists.services].map(({ name, error, isStale }) =>
    error ? readFailed(tailnet, name, error) : isStale && readTooSlow(tailnet),
  );
  const ofHosts = hostsError && readFailed(tailnet, "hosts", hostsError);
  return uniqBy(compact([...ofLists, ofHosts]), ({ reason, fix }) => reason + fix);
}
