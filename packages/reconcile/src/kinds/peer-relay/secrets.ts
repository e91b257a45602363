import { Label } from "../../common/names.ts";
import type { Secret } from "../../kubernetes/types.ts";
import { encodeConfig } from "../../proxy/config.ts";
import { type Layout, podNameIn } from "../../proxy/layout.ts";
import type { Replica } from "../../proxy/replica.ts";
import { deviceIdOf } from "../../proxy/state.ts";
import type { PeerRelay, RelayEndpoint } from "./crd.ts";
import { addressAndPort } from "./load-balancer.ts";
import { relayHostname, relayPort, relayReplicaLabel } from "./names.ts";

const labelsOf = (ordinal: number, type: string) => ({
  [relayReplicaLabel]: String(ordinal),
  [Label.secretType]: type,
});

export function relayStateSecret(layout: Layout, ordinal: number): Secret {
  return { metadata: layout.metadataOf(podNameIn(layout, ordinal), labelsOf(ordinal, "state")) };
}

/** A Secret without `config` exists only so that the other replicas' Pods can mount it. */
export function relayConfigSecret(layout: Layout, ordinal: number, config = ""): Secret {
  const metadata = layout.metadataOf(layout.configName(ordinal), labelsOf(ordinal, "config"));
  return { metadata, data: { "cap-142.hujson": config } };
}

export function relayConfig(
  relay: PeerRelay,
  { ordinal, state, config }: Replica,
  { loginUrl, endpoints, authKey }: { loginUrl: string; endpoints: RelayEndpoint[]; authKey?: string },
): string {
  // The official operator names no server. A relay that has logged in like that must not be sent to another.
  const staysOnDefault = config?.loginUrl === "" && deviceIdOf(state) !== undefined && !state?.wantsNewKey;
  const own = endpoints.filter(({ replica }) => replica === ordinal).map(addressAndPort);
  return encodeConfig(
    {
      loginUrl: staysOnDefault ? "" : loginUrl,
      hostname: relayHostname(relay, ordinal),
      acceptRoutes: false,
    },
    authKey,
    { RelayServerPort: relayPort, RelayServerStaticEndpoints: own.length ? own : undefined },
  );
}
