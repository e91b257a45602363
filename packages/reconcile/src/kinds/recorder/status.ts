import { uniqBy } from "es-toolkit";
import { ConditionType } from "../../common/names.ts";
import { fails, holds, type Report } from "../../common/report.ts";
import type { StoredReplica } from "../../proxy/layout.ts";
import { RecorderReason } from "./names.ts";

const { recorderReady, proxyRunning } = ConditionType;

export const recorderCreated = holds(recorderReady, RecorderReason.created);
export const invalidRecorder = (violation: string) =>
  fails(recorderReady, RecorderReason.invalid, `Recorder is invalid: ${violation}`);
export const recorderFailed = (cause: string) =>
  fails(recorderReady, RecorderReason.failed, `failed creating Recorder: ${cause}`);
export const recorderWithoutTailnet = (cause: string) =>
  fails(recorderReady, RecorderReason.tailnetUnavailable, cause);

export const deviceDeleted = "DeviceDeleted";

/** A replica that has logged in, and its device, unless the tailnet no longer has that. */
export interface RecorderSighting {
  replica: Pick<StoredReplica, "podKey" | "state">;
  device: { hostname: string; addresses: string[] } | undefined;
}

export function recorderDevicesReport(sightings: RecorderSighting[]): Report {
  const devices = sightings.flatMap(({ replica, device }) => {
    const name = replica.state?.profile?.dnsName;
    return device
      ? { hostname: device.hostname, tailnetIPs: device.addresses, url: name && `https://${name}` }
      : [];
  });
  const lost = sightings.find(({ device }) => !device)?.replica.podKey;
  const message = `the device of Pod ${lost} has been deleted from the tailnet; delete the Pod, so that it asks for a new key and logs in again`;
  return {
    // The list is keyed by hostname, and `env` can give every replica the same one.
    status: { devices: uniqBy(devices, ({ hostname }) => hostname) },
    conditions: lost ? [fails(proxyRunning, deviceDeleted, message)] : [],
  };
}
