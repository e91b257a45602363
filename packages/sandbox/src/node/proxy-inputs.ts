import { basename, dirname } from "node:path/posix";
import { attempt, maxBy } from "es-toolkit";
import { z } from "zod";
import { zodWording } from "../common/zod-wording.ts";
import { ContainerExit, type Files } from "./container.ts";

/** A simulated proxy has Tailscale v1.102's capability version, whatever its image says. */
export const capabilityVersion = 142;
export const configDirectoryVariable = "TS_EXPERIMENTAL_VERSIONED_CONFIG_DIR";
/** A container with this variable runs k8s-proxy, the program of kube-apiserver groups. */
export const configSecretVariable = "TS_K8S_PROXY_CONFIG";
/** A container with this variable runs tsrecorder. */
export const recordingsVariable = "TSRECORDER_DST";

// The schema is strict, because the real proxy rejects unknown fields.
const config = z.strictObject({
  Version: z.literal("alpha0"),
  Locked: z.boolean().optional(),
  ServerURL: z.url().optional(),
  AuthKey: z.string().default(""),
  Hostname: z.string().optional(),
  acceptDNS: z.boolean().optional(),
  acceptRoutes: z.boolean().optional(),
  AdvertiseRoutes: z.array(z.string()).optional(),
  AdvertiseServices: z.array(z.string().startsWith("svc:")).default([]),
  AppConnector: z.strictObject({ Advertise: z.boolean() }).optional(),
  NoStatefulFiltering: z.boolean().optional(),
  StaticEndpoints: z.array(z.string()).optional(),
  RelayServerPort: z.int().optional(),
  RelayServerStaticEndpoints: z.array(z.string()).optional(),
});

const k8sProxyConfig = config
  .pick({ ServerURL: true, AuthKey: true, Hostname: true, AdvertiseServices: true, StaticEndpoints: true })
  .extend({
    Version: z.literal("v1alpha1"),
    State: z.string().startsWith("kube:"),
    LogLevel: z.enum(["debug", "info", "warn", "error"]).optional(),
    App: z.string().optional(),
    LocalPort: z.int().optional(),
    MetricsEnabled: z.boolean().optional(),
    HealthCheckEnabled: z.boolean().optional(),
    AcceptRoutes: z.boolean().optional(),
    APIServerProxy: z.strictObject({
      Enabled: z.literal(true),
      Mode: z.enum(["auth", "noauth"]).optional(),
      ServiceName: z.string().startsWith("svc:").optional(),
      IssueCerts: z.boolean().optional(),
    }),
  });

const mapping = (ip: z.ZodType<string>) => z.object({ TailscaleServiceIP: ip, ClusterIP: ip }).optional();
const routes = z.record(
  z.string(),
  z.object({ IPv4Mapping: mapping(z.ipv4()), IPv6Mapping: mapping(z.ipv6()) }),
);

const domainsInServeConfig = z
  .object({
    Services: z
      .record(z.string(), z.object({ Web: z.record(z.string(), z.unknown()).default({}) }))
      .default({}),
  })
  .transform(({ Services }) => Object.values(Services).flatMap(({ Web }) => Object.keys(Web)))
  .transform((hosts) => hosts.flatMap((host) => host.match(/^(.+):443$/)?.[1] ?? []));

const egressServices = z.record(
  z.string(),
  z.object({
    tailnetTarget: z.object({ ip: z.union([z.literal(""), z.ipv4(), z.ipv6()]), fqdn: z.string() }),
    // The real proxy's nftables code knows no other protocol.
    ports: z.array(z.object({ protocol: z.enum(["TCP", "UDP"]), matchPort: z.int(), targetPort: z.int() })),
  }),
);

export type EgressServices = z.infer<typeof egressServices>;
export type Routes = z.infer<typeof routes>;

/** What a proxy finds in its mounted files. */
export interface ProxyInputs {
  config: Omit<z.infer<typeof config>, "Version">;
  stateSecret: string;
  /** Absent if the proxy has no routes file. */
  routes?: Routes;
  /** Absent unless the proxy belongs to an egress group. `revision` changes with any file of the mounted ConfigMap. */
  egress?: { services: EgressServices; revision: string };
  /** The domains of the Tailscale Services that it serves over HTTPS. Absent if the proxy has no serve config. */
  serviceDomains?: string[];
  /** For k8s-proxy: the Tailscale Service whose certificate it is to obtain, if any. */
  certifies?: string;
}

/** The key of the Secret that k8s-proxy watches through the API, in place of a volume. */
export function watchedSecretOf(env: Map<string, string>): string | undefined {
  return env.get(configSecretVariable)?.replace(/^kube:/, "");
}

function readK8sProxyInputs(files: Files): ProxyInputs {
  const { State, APIServerProxy, ...config } = parseFile(k8sProxyConfig, files, "config.hujson");
  return {
    config,
    stateSecret: State.slice("kube:".length),
    certifies: APIServerProxy.IssueCerts ? APIServerProxy.ServiceName : undefined,
  };
}

/** Throws `ContainerExit` where the real proxy would exit. */
export function readInputs(env: Map<string, string>, files: Files): ProxyInputs {
  if (env.has(configSecretVariable)) return readK8sProxyInputs(files);
  if (env.has(recordingsVariable)) return readRecorderInputs(env, files);
  return {
    config: parseFile(config, files, configPath(env.get(configDirectoryVariable) ?? "", files)),
    stateSecret: env.get("TS_KUBE_SECRET") ?? "tailscale",
    routes: parseIfPresent(routes, files, env.get("TS_INGRESS_PROXIES_CONFIG_PATH")),
    egress: readEgress(env.get("TS_EGRESS_PROXIES_CONFIG_PATH"), files),
    serviceDomains: parseIfPresent(domainsInServeConfig, files, env.get("TS_SERVE_CONFIG")),
  };
}

/** A recorder has no config file: its environment says the same. */
function readRecorderInputs(env: Map<string, string>, files: Files): ProxyInputs {
  const AuthKey = files.get(env.get("TS_AUTHKEY_FILE") ?? "");
  if (AuthKey === undefined) throw new ContainerExit("cannot read TS_AUTHKEY_FILE");
  const [ServerURL, Hostname] = [env.get("TSRECORDER_LOGIN_SERVER"), env.get("TSRECORDER_HOSTNAME")];
  return {
    config: { ServerURL, Hostname, AuthKey, AdvertiseServices: [] },
    stateSecret: env.get("TS_STATE")?.replace(/^kube:/, "") ?? "",
  };
}

function readEgress(directory: string | undefined, files: Files): ProxyInputs["egress"] {
  if (!directory) return undefined;
  return {
    services: parseIfPresent(egressServices, files, `${directory}/egress-services`) ?? {},
    revision: JSON.stringify([...files].filter(([each]) => dirname(each) === directory)),
  };
}

function configPath(directory: string, files: Files): string {
  const versionOf = (path: string) => Number(/^cap-(\d+)\.hujson$/.exec(basename(path))?.[1]);
  const usable = [...files.keys()].filter(
    (path) => dirname(path) === directory && versionOf(path) <= capabilityVersion,
  );
  const path = maxBy(usable, versionOf);
  if (!path)
    throw new ContainerExit(`no config file for capability version ${capabilityVersion} in ${directory}`);
  return path;
}

const parseIfPresent = <T>(schema: z.ZodType<T>, files: Files, path = ""): T | undefined =>
  files.get(path) ? parseFile(schema, files, path) : undefined;

function parseFile<T>(schema: z.ZodType<T>, files: Files, path: string): T {
  // JSON.parse's own error would quote the file, and so its auth key.
  const [notJson, json] = attempt(() => JSON.parse(files.get(path) ?? ""));
  if (notJson) throw new ContainerExit(`cannot load ${path}: it is not JSON`);
  const { data, error } = schema.safeParse(json, zodWording);
  if (error) throw new ContainerExit(`cannot load ${path}: ${z.prettifyError(error)}`);
  return data;
}
