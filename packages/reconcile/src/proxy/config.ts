import { maxBy } from "es-toolkit";
import { z } from "zod";
import { parseJson } from "../common/json.ts";
import { perObject } from "../common/memoize.ts";
import { textOf, toBase64 } from "../kubernetes/objects.ts";
import type { Secret } from "../kubernetes/types.ts";
import { type ApiServerOptions, apiServerConfigKey, parseApiServerConfig } from "./api-server-config.ts";

/** What the operator tells a proxy, apart from its auth key. */
export interface ProxyConfig {
  loginUrl: string;
  hostname: string;
  acceptRoutes: boolean;
  advertiseServices?: string[];
  staticEndpoints?: string[];
  /** The subnet routes to offer. Absent and empty differ. */
  advertiseRoutes?: string[];
  /** Only a proxy of the Kubernetes API has this. */
  apiServer?: ApiServerOptions;
  /** Where other devices reach it, if it forwards traffic between them. */
  relayEndpoints?: string[];
}

const configJson = z.object({
  ServerURL: z.string().default(""),
  AuthKey: z.string().nullish(),
  Hostname: z.string().default(""),
  acceptRoutes: z.boolean().default(false),
  AdvertiseServices: z.array(z.string()).nullish(),
  StaticEndpoints: z.array(z.string()).nullish(),
  AdvertiseRoutes: z.array(z.string()).nullish(),
  RelayServerStaticEndpoints: z.array(z.string()).nullish(),
});

type SecretData = Pick<Secret, "data">;

const capabilityOf = (key: string): number =>
  key === "tailscaled" ? 0 : Number(key.match(/^cap-(\d+)\.hujson$/)?.[1] ?? -1);

const newestConfig = perObject(({ data = {} }: SecretData) => {
  const newest = maxBy(
    Object.keys(data).filter((key) => data[key] && capabilityOf(key) >= 0),
    capabilityOf,
  );
  return newest ? parseJson(textOf(data, newest), configJson) : undefined;
});

const apiServerConfig = perObject(({ data }: SecretData) =>
  parseApiServerConfig(textOf(data, apiServerConfigKey)),
);

/** The newest config file in a Secret, without the auth key. */
export function proxyConfigOf(secret: SecretData | undefined): ProxyConfig | undefined {
  const config = secret && newestConfig(secret);
  if (!config) return secret && apiServerConfig(secret)?.config;
  return {
    loginUrl: config.ServerURL,
    hostname: config.Hostname,
    acceptRoutes: config.acceptRoutes,
    advertiseServices: config.AdvertiseServices ?? [],
    staticEndpoints: config.StaticEndpoints ?? [],
    advertiseRoutes: config.AdvertiseRoutes ?? undefined,
    relayEndpoints: config.RelayServerStaticEndpoints ?? undefined,
  };
}

/** A recorder gets its key in a file of its own. */
export function authKeyOf(secret: SecretData | undefined): string | undefined {
  const inConfig = secret && (newestConfig(secret)?.AuthKey ?? apiServerConfig(secret)?.authKey);
  return inConfig || textOf(secret?.data, "authkey") || undefined;
}

/** A proxy reloads on any change of bytes, so the order of fields here and in `extra` is the official operator's. */
export function encodeConfig(config: ProxyConfig, authKey: string | undefined, extra: object = {}): string {
  const unlessEmpty = (list?: string[]) => (list?.length ? list : undefined);
  return toBase64(
    JSON.stringify({
      Version: "alpha0",
      Locked: false,
      ServerURL: config.loginUrl || undefined,
      AuthKey: authKey,
      Hostname: config.hostname,
      acceptDNS: false,
      acceptRoutes: config.acceptRoutes,
      AdvertiseServices: unlessEmpty(config.advertiseServices),
      StaticEndpoints: unlessEmpty(config.staticEndpoints),
      ...extra,
    }),
  );
}
