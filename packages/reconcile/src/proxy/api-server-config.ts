// k8s-proxy, the program of kube-apiserver groups, has a config format of its own.
import { z } from "zod";
import { metricsPort } from "../class/overlay.ts";
import { parseJson } from "../common/json.ts";
import { toBase64 } from "../kubernetes/objects.ts";
import type { ProxyConfig } from "./config.ts";

export const apiServerConfigKey = "config.hujson";

/** What k8s-proxy is told beyond a `ProxyConfig`. */
export interface ApiServerOptions {
  mode: string;
  stateSecret: string;
  logLevel: string;
  issuesCertificates: boolean;
  /** The one Tailscale Service that it serves, advertised or not. */
  serviceName?: string;
  /** These two are absent unless the class has their section. */
  metrics?: boolean;
  acceptRoutes?: boolean;
}

const configJson = z.object({
  AuthKey: z.string().optional(),
  State: z.string().startsWith("kube:"),
  LogLevel: z.string().default("info"),
  ServerURL: z.string().default(""),
  MetricsEnabled: z.boolean().optional(),
  Hostname: z.string().default(""),
  AcceptRoutes: z.boolean().optional(),
  AdvertiseServices: z.array(z.string()).default([]),
  APIServerProxy: z.object({
    Mode: z.string().default("auth"),
    ServiceName: z.string().optional(),
    IssueCerts: z.boolean().default(false),
  }),
  StaticEndpoints: z.array(z.string()).default([]),
});

export function parseApiServerConfig(
  text: string | undefined,
): { config: ProxyConfig; authKey?: string } | undefined {
  const json = parseJson(text, configJson);
  if (!json) return undefined;
  const config = {
    loginUrl: json.ServerURL,
    hostname: json.Hostname,
    acceptRoutes: json.AcceptRoutes ?? false,
    advertiseServices: json.AdvertiseServices,
    staticEndpoints: json.StaticEndpoints,
    apiServer: {
      mode: json.APIServerProxy.Mode,
      stateSecret: json.State.slice("kube:".length),
      logLevel: json.LogLevel,
      issuesCertificates: json.APIServerProxy.IssueCerts,
      serviceName: json.APIServerProxy.ServiceName,
      metrics: json.MetricsEnabled,
      acceptRoutes: json.AcceptRoutes,
    },
  };
  return { config, authKey: json.AuthKey };
}

/** The order of fields is the official operator's, so that a takeover rewrites nothing. */
export function encodeApiServerConfig(
  { loginUrl, hostname, advertiseServices, staticEndpoints }: ProxyConfig,
  options: ApiServerOptions,
  authKey: string | undefined,
): string {
  return toBase64(
    JSON.stringify({
      Version: "v1alpha1",
      AuthKey: authKey,
      State: `kube:${options.stateSecret}`,
      LogLevel: options.logLevel,
      App: "k8s-operator-proxygroup-kube-apiserver",
      ServerURL: loginUrl,
      LocalPort: metricsPort,
      MetricsEnabled: options.metrics,
      HealthCheckEnabled: true,
      Hostname: hostname,
      AcceptRoutes: options.acceptRoutes,
      AdvertiseServices: advertiseServices?.length ? advertiseServices : undefined,
      APIServerProxy: {
        Enabled: true,
        Mode: options.mode,
        ServiceName: options.serviceName,
        IssueCerts: options.issuesCertificates,
      },
      StaticEndpoints: staticEndpoints?.length ? staticEndpoints : undefined,
    }),
  );
}
