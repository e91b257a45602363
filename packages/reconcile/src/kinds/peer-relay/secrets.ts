import { Label } from "../../common/names.ts";
import type { Secret } from "../../kubernetes/types.ts";
import { encodeConfig } from "../../proxy/config.ts";
import type { Replica } from "../../proxy/replica.ts";
import { deviceIdOf } from "../../proxy/state.ts";
import type { PeerRelay, RelayEndpoint } from "./crd.ts";
import { addressAndPort } from "./load-balancer.ts";
import { relayChild, relayConfigName, relayHostname, relayPodName, relayPort } from "./names.ts";

export function relayStateSecret(relay: PeerRelay, namespace: string, ordinal: number): Secret {
  return {
    metadata: relayChild(relay, namespace, relayPodName(relay, ordinal), ordinal, {
      [Label.secretType]: "state",
    }),
  };
}

/** Without `config`, it is only there to be mounted. */
export function relayConfigSecret(relay: PeerRelay, namespace: string, ordinal: number, config = ""): Secret {
  return {
    metadata: relayChild(relay, namespace, relayConfigName(relay, ordinal), ordinal, {
      [Label.secretType]: "config",
    }),
    data: { "cap-142.hujson": config },
  };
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
