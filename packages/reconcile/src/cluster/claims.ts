import { perObject } from "../common/memoize.ts";
import { isLedger } from "../common/record-type.ts";
import { claimKey, claimOwnerKey, claimsOf } from "../exposure/tailscale-service/claims.ts";
import type { Claims } from "../exposure/tailscale-service/view.ts";
import type { ConfigMap } from "../kubernetes/types.ts";
import { type Indexer, lookUp, type Source } from "./sources.ts";

const claimsIn = perObject((shard: ConfigMap) => {
  const claims = claimsOf(shard);
  return {
    byKey: new Map(claims.map((claim) => [claimKey(claim), claim])),
    byOwner: Map.groupBy(claims, claimOwnerKey),
  };
});

const byLedger: Indexer<ConfigMap> = (configMap) => [isLedger(configMap) ? "ledger" : undefined];

/** Reads the claims straight from the ledger's ConfigMaps. The operator, which also writes them, has its own store. */
export function storedClaims(configMaps: Source<ConfigMap> | undefined): Claims {
  const shards = () => lookUp(configMaps, byLedger, "ledger");
  return {
    claim(tailnet, name) {
      const key = claimKey({ tailnet, name });
      return shards().flatMap((shard) => claimsIn(shard).byKey.get(key) ?? [])[0];
    },
    claimsOwnedBy: (owner) =>
      shards().flatMap((shard) => claimsIn(shard).byOwner.get(claimOwnerKey(owner)) ?? []),
    claimsOnGroup: (name) =>
      shards()
        .flatMap(claimsOf)
        .filter(({ group, previousGroup }) => group === name || previousGroup === name),
  };
}
