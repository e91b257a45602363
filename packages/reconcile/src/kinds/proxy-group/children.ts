import { pickBy } from "es-toolkit";
import { Label } from "../../common/names.ts";
import { type ProxyGroup, replicaCountOf } from "../../crds/proxy-group.ts";
import { toBase64 } from "../../kubernetes/objects.ts";
import type { ConfigMap, Role, Secret, StringMap } from "../../kubernetes/types.ts";
import { eventsRule, namedSecretsRules } from "../../proxy/access.ts";
import { apiServerConfigKey, encodeApiServerConfig } from "../../proxy/api-server-config.ts";
import { encodeConfig, type ProxyConfig } from "../../proxy/config.ts";
import { encodeRoutes, type IngressEntries, routesKey } from "../../proxy/formats/ingress-routes.ts";
import { encodeSites, groupSitesKey } from "../../proxy/formats/serve-config.ts";
import { isApiServerGroup, modeOf } from "../../proxy/group/api-server.ts";
import { childMetadata, configMapName, groupLayout, replicaName } from "../../proxy/group/names.ts";
import { podNameIn } from "../../proxy/layout.ts";
import type { GroupInput } from "./stateful-set.ts";

/** The parts of a replica's config that are decided elsewhere. */
export interface ReplicaServices extends Pick<ProxyConfig, "advertiseServices" | "staticEndpoints"> {
  serviceName?: string;
}

/** The config that the group's spec and class call for. */
export function replicaConfig(
  { group, proxyClass, settings }: GroupInput,
  ordinal: number,
  loginUrl: string,
  services: ReplicaServices,
): ProxyConfig {
  const { metrics, tailscale } = proxyClass?.spec ?? {};
  return {
    loginUrl,
    hostname: `${group.spec.hostnamePrefix || group.metadata.name}-${ordinal}`,
    acceptRoutes: tailscale?.acceptRoutes ?? false,
    advertiseServices: services.advertiseServices,
    staticEndpoints: services.staticEndpoints,
    ...(isApiServerGroup(group) && {
      apiServer: {
        mode: modeOf(group),
        stateSecret: replicaName(group, ordinal),
        logLevel: settings.logLevel ?? "info",
        issuesCertificates: ordinal === 0,
        serviceName: services.serviceName,
        metrics: metrics?.enable,
        acceptRoutes: tailscale && (tailscale.acceptRoutes ?? false),
      },
    }),
  };
}

export function configSecret(
  group: ProxyGroup,
  namespace: string,
  ordinal: number,
  config: ProxyConfig,
  authKey: string | undefined,
): Secret {
  const layout = groupLayout(group, namespace);
  return {
    metadata: layout.metadataOf(layout.configName(ordinal), { [Label.secretType]: "config" }),
    data: config.apiServer
      ? { [apiServerConfigKey]: encodeApiServerConfig(config, config.apiServer, authKey) }
      : { "cap-106.hujson": encodeConfig(config, authKey) },
  };
}

export function groupConfigMap(
  group: ProxyGroup,
  namespace: string,
  entries: IngressEntries | undefined,
  current?: ConfigMap,
): ConfigMap {
  const metadata = childMetadata(group, namespace, configMapName(group));
  if (!entries) return { metadata, binaryData: { "hep-pings": toBase64(String(3 * replicaCountOf(group))) } };
  const files = {
    [routesKey]: encodeRoutes(entries.routes),
    [groupSitesKey]: toBase64(encodeSites(entries.sites)),
  };
  // A file appears with its first entry, and stays.
  const binaryData = pickBy(
    files,
    (content, key) => content !== toBase64("{}") || current?.binaryData?.[key] !== undefined,
  ) as StringMap;
  return Object.keys(binaryData).length ? { metadata, binaryData } : { metadata };
}

/** `ordinals` includes replicas that are still shutting down. */
export function groupRole(group: ProxyGroup, namespace: string, ordinals: number[]): Role {
  const layout = groupLayout(group, namespace);
  const names = ordinals.flatMap((ordinal) => [layout.configName(ordinal), podNameIn(layout, ordinal)]);
  return {
    metadata: childMetadata(group, namespace),
    rules: [
      { apiGroups: [""], resources: ["secrets"], verbs: ["list", "watch"] },
      ...namedSecretsRules(names),
      eventsRule(["create", "patch", "get"]),
    ],
  };
}
