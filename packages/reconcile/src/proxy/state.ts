import { z } from "zod";
import { parseJson } from "../common/json.ts";
import { perObject } from "../common/memoize.ts";
import { textOf } from "../kubernetes/objects.ts";
import type { Secret } from "../kubernetes/types.ts";
import { type AppliedEntries, appliedEntries, entriesKey } from "./formats/egress-entries.ts";
import { type Routes, routes } from "./formats/ingress-routes.ts";

/** What a proxy has written to its state Secret, without any key. */
export interface ProxyState {
  podUid?: string;
  capabilityVersion?: number;
  deviceId?: string;
  /** The MagicDNS name, without the final dot. */
  fqdn?: string;
  addresses: string[];
  /** The name that it has a certificate for, or false if the tailnet gives none. Absent until it has a serve config. */
  https?: string | false;
  /** The proxy could not log in and waits for another auth key. */
  wantsNewKey: boolean;
  /** This is absent until the node has logged in. */
  profile?: { nodeId: string; dnsName?: string; dnsSuffix?: string; advertised: ReadonlySet<string> };
  /** The forwarding rules of HA Services that are in place, and for which Pod addresses. */
  applied?: { routes: Routes; podIPv4?: string; podIPv6?: string };
  /** The same for egress Services. */
  egress?: AppliedEntries;
}

const dnsName = (text: string | undefined) => text?.match(/^([a-z0-9-]+(\.[a-z0-9-]+)+)\.?$/i)?.[1];
const nodeId = z.string().regex(/^[A-Za-z0-9]+$/);

const profileJson = z.object({
  AdvertiseServices: z.array(z.string()).nullish(),
  Config: z.object({
    NodeID: nodeId,
    UserProfile: z.object({ LoginName: z.string().optional() }).optional(),
  }),
});

const appliedJson = z.object({
  configs: routes.nullish(),
  podIPv4: z.string().optional(),
  podIPv6: z.string().optional(),
});

/** A malformed value counts as absent. */
export const proxyStateOf = perObject(({ data }: Pick<Secret, "data">): ProxyState => {
  const text = (key: string) => textOf(data, key) || undefined;
  const profileKey = text("_current-profile");
  const profile = parseJson(profileKey?.startsWith("profile-") ? text(profileKey) : undefined, profileJson);
  const applied = parseJson(text("ingress-config.json"), appliedJson);
  return {
    podUid: text("pod_uid"),
    capabilityVersion: Number(text("tailscale_capver")) || undefined,
    deviceId: nodeId.safeParse(text("device_id")).data,
    fqdn: dnsName(text("device_fqdn")),
    https: text("https_endpoint") === "no-https" ? false : dnsName(text("https_endpoint")),
    addresses: parseJson(text("device_ips"), z.array(z.union([z.ipv4(), z.ipv6()]))) ?? [],
    wantsNewKey: data?.reissue_authkey !== undefined,
    profile: profile && {
      nodeId: profile.Config.NodeID,
      dnsName: dnsName(profile.Config.UserProfile?.LoginName),
      dnsSuffix: profile.Config.UserProfile?.LoginName?.match(/\.(.+?)\.?$/)?.[1],
      advertised: new Set(profile.AdvertiseServices),
    },
    applied: applied && { routes: applied.configs ?? {}, podIPv4: applied.podIPv4, podIPv6: applied.podIPv6 },
    egress: parseJson(text(entriesKey), appliedEntries),
  };
});

/** A recorder has only a profile. */
export const deviceIdOf = (state: ProxyState | undefined): string | undefined =>
  state?.deviceId ?? state?.profile?.nodeId;

/** Every device that the Secret names. The two IDs differ only if the proxy stopped between writing them. */
export function deviceIdsOf(state: ProxyState): string[] {
  return [...new Set([state.deviceId, state.profile?.nodeId])].filter((id) => id !== undefined);
}
