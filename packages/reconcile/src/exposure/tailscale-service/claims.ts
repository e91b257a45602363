import { hash } from "node:crypto";
import { z } from "zod";
import { perObject } from "../../common/memoize.ts";
import { isLedger, recordType } from "../../common/record-type.ts";
import type { ConfigMap } from "../../kubernetes/types.ts";

const claim = z.object({
  tailnet: z.string(),
  /** The Tailscale Service's name, `svc:` included. */
  name: z.string(),
  kind: z.enum(["Service", "Ingress", "ProxyGroup"]),
  /** The owner's `namespace/name`. It is not the UID, so that an object that is restored or made again keeps its address. */
  holder: z.string(),
  /** Only a kube-apiserver group's claim has this, since such a group owns its name by UID as well. */
  uid: z.string().optional(),
  group: z.string(),
  /** After a move, the group that goes on serving until `group` does. */
  previousGroup: z.string().optional(),
  /** This is absent until the Tailscale Service is known to exist. */
  addresses: z.array(z.string()).optional(),
  /** The tags and ports that this cluster last asked for. */
  tags: z.array(z.string()).optional(),
  ports: z.array(z.string()).optional(),
  /** The MagicDNS name, if it has a certificate, whose objects are named after it. */
  domain: z.string().optional(),
  /** The groups are to withdraw the name, after which it is given up in the tailnet. */
  releasing: z.boolean().optional(),
});

/** The ledger's record that one object owns one name in one tailnet. It is written before anything is created. */
export type Claim = z.infer<typeof claim>;

/** Claims are stored under their `claimKey`. */
export const claimRecords = recordType({ prefix: "", version: 1, schema: claim, shards: "taildeck-ledger" });

export type ClaimOwner = Pick<Claim, "kind" | "holder">;

export const claimOwnerKey = ({ kind, holder }: ClaimOwner): string => `${kind} ${holder}`;

export const hostOf = (name: string): string => name.replace(/^svc:/, "").toLowerCase();

export function domainOf({ name }: Pick<Claim, "name">, dnsSuffix: string): string {
  return `${hostOf(name)}.${dnsSuffix}`;
}

/** This key is unique for a tailnet and a name, ignores case as DNS does, and is valid in a ConfigMap. */
export function claimKey({ tailnet, name }: Pick<Claim, "tailnet" | "name">): string {
  const host = hostOf(name);
  return tailnet ? `${host}.${hash("sha256", tailnet).slice(0, 12)}` : host;
}

/** The claims in one ConfigMap; none unless it is part of the ledger. */
export const claimsOf = perObject((configMap: ConfigMap): Claim[] =>
  isLedger(configMap)
    ? Object.values(configMap.data ?? {}).flatMap((text) => claimRecords.read(text).value ?? [])
    : [],
);
