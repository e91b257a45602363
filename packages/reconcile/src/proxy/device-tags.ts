import { ConditionType } from "../common/names.ts";
import { fails, type Report } from "../common/report.ts";
import { sameMembers } from "../common/tailscale-service.ts";

export interface TaggedDevice {
  name: string;
  tags: string[];
}

/** Tags go into the auth key, so a later edit never reaches a device. An undefined device is one not yet seen in the tailnet. */
export function deviceTagsReport(wanted: string[], devices: (TaggedDevice | undefined)[]): Report {
  const stale = devices.find((device) => device && !sameMembers(device.tags, wanted));
  if (!stale) return devices.includes(undefined) ? {} : { clear: [ConditionType.deviceTags] };
  const message = `device ${stale.name} has tags [${stale.tags.join(", ")}], not [${wanted.join(", ")}]: tags apply only when a device first logs in. Edit its tags in the Tailscale admin console.`;
  return { conditions: [fails(ConditionType.deviceTags, "DeviceTagsDiffer", message)] };
}
