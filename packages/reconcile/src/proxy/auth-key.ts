import { hash } from "node:crypto";
import { textOf } from "../kubernetes/objects.ts";
import type { Secret } from "../kubernetes/types.ts";
import { authKeyOf } from "./config.ts";
import { deviceIdsOf, proxyStateOf } from "./state.ts";

export type AuthKeyPlan =
  | { action: "keep"; key: string }
  | { action: "drop" }
  | { action: "create" }
  | { action: "reissue"; deadDevices: string[] };

/** Decides from the Secrets alone, so a failed or interrupted reissue is simply planned again. A standalone proxy has one Secret for both roles. */
export function planAuthKey(configSecret: Secret | undefined, stateSecret: Secret | undefined): AuthKeyPlan {
  const key = authKeyOf(configSecret);
  const state = stateSecret && proxyStateOf(stateSecret);
  if (state?.wantsNewKey) {
    const hasReplacement = key && key !== textOf(stateSecret?.data, "reissue_authkey");
    return hasReplacement ? { action: "keep", key } : { action: "reissue", deadDevices: deviceIdsOf(state) };
  }
  if (state?.deviceId) return { action: "drop" };
  if (key) return { action: "keep", key };
  // A recorder has only a profile to show that it has logged in.
  return { action: state?.profile ? "drop" : "create" };
}

/** How the description of every auth key of one installation begins. Other clusters on the tailnet have other marks. */
export function keyMarkOf(clusterUid: string, namespace: string): string {
  return `taildeck ${hash("sha256", `${clusterUid}/${namespace}`).slice(0, 10)} `;
}

/** The control API allows 50 letters, digits, hyphens and spaces. The end of a Pod's name tells the most. */
export function keyDescription(mark: string, podName: string): string {
  return mark + podName.replaceAll(".", "-").slice(mark.length - 50);
}
