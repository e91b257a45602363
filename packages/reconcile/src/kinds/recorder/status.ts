import { uniqBy } from "es-toolkit";
import { ConditionType } from "../../common/names.ts";
import { fails, type Report, trueCondition } from "../../common/report.ts";
import type { BlockerWording } from "../../proxy/blocked.ts";
import type { StoredReplica } from "../../proxy/layout.ts";
import { recorderReady } from "./kind.ts";

export const recorderInvalid = "RecorderInvalid";

export const recorderCreated = trueCondition(recorderReady, "RecorderCreated");

export const recorderFailed = (cause: string) =>
  fails(recorderReady, "RecorderCreationFailed", `failed creating Recorder: ${cause}`);

export const recorderWording: BlockerWording = {
  invalidSpec: (violations) =>
    fails(recorderReady, recorderInvalid, `Recorder is invalid: ${violations.join()}`),
  tailnetUnavailable: (cause) => fails(recorderReady, "RecorderTailnetUnavailable", cause),
};

export const deviceDeleted = "DeviceDeleted";

/** A replica that has logged in, and its device, unless the tailnet no longer has that. */
export interface RecorderDevice {
  replica: Pick<StoredReplica<unknown>, "podKey" | "state">;
  device: { hostname: string; addresses: string[] } | undefined;
}

export function recorderDevicesReport(found: RecorderDevice[]): Report {
  const devices = found.flatMap(({ replica, device }) => {
    const name = replica.state?.profile?.dnsName;
    return device
      ? { hostname: device.hostname, tailnetIPs: device.addresses, url: name && `https://${name}` }
      : [];
  });
  const lost = found.find(({ device }) => !device)?.replica.podKey;
  const message = `the device of Pod ${lost} has been deleted from the tailnet; delete the Pod, so that it asks for a new key and logs in again`;
  return {
    // The list is keyed by hostname, and `env` can give every replica the same one.
    status: { devices: uniqBy(devices, ({ hostname }) => hostname) },
    conditions: lost ? [fails(ConditionType.proxyRunning, deviceDeleted, message)] : [],
  };
}
