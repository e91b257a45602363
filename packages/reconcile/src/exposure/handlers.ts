import { pickBy, uniq, uniqBy } from "es-toolkit";
import type { Warning } from "../common/report.ts";
import { isIpv6 } from "../kubernetes/addresses.ts";
import { keyOf } from "../kubernetes/objects.ts";
import type { Ingress, Service } from "../kubernetes/types.ts";
import type { Handlers } from "../proxy/formats/serve-config.ts";

export interface Backends {
  service(key: string): Service | undefined;
  servicesWithClusterIp(ip: string): Service[];
}

type Backend = NonNullable<Ingress["spec"]["defaultBackend"]>;

export interface IngressRoutes {
  handlers: Handlers;
  /** The `namespace/name` of the Service behind each path. */
  services: Record<string, string>;
  /** What was left out, and why. */
  warnings: Warning[];
  /** The paths and rules among those, with a fix where the cause has one of its own. */
  dropped: { cause: string; fix?: string }[];
}

/** The `namespace/name` of every Service that the Ingress names. */
export function backendKeysOf({ metadata: { namespace }, spec }: Ingress): string[] {
  const backends = [
    spec.defaultBackend,
    ...(spec.rules ?? []).flatMap(({ http }) => http?.paths.map(({ backend }) => backend) ?? []),
  ];
  return uniq(
    backends.flatMap((backend) =>
      backend?.service ? [keyOf({ namespace, name: backend.service.name })] : [],
    ),
  );
}

function resolve(
  { service: reference }: Backend,
  path: string,
  namespace: string | undefined,
  backends: Backends,
): { key: string; url: string } | string {
  if (!reference) return `backend for path "${path}" is missing service`;
  const key = keyOf({ namespace, name: reference.name });
  const service = backends.service(key);
  if (!service)
    return `failed to get service "${reference.name}" for path "${path}": Service "${reference.name}" not found`;
  const { clusterIP, ports } = service.spec;
  if (!clusterIP || clusterIP === "None") return `backend for path "${path}" has invalid ClusterIP`;
  const portName = reference.port?.name;
  const port = portName ? ports?.find(({ name }) => name === portName)?.port : reference.port?.number;
  if (!port) return `backend for path "${path}" has invalid port`;
  const scheme = port === 443 || portName === "https" ? "https+insecure" : "http";
  return { key, url: `${scheme}://${isIpv6(clusterIP) ? `[${clusterIP}]` : clusterIP}:${port}${path}` };
}

/** Mounts the default backend and then each path; a later one replaces an earlier. A rule for another host than `host` is left out. */
export function planHandlers(ingress: Ingress, host: string | undefined, backends: Backends): IngressRoutes {
  const mounts = new Map<string, { key: string; url: string }>();
  const warnings: Warning[] = [];
  const dropped: IngressRoutes["dropped"] = [];
  const drop = (cause: string, fix?: string) => {
    dropped.push({ cause, fix });
    warnings.push({ reason: "InvalidIngressBackend", message: fix ? `${cause}; ${fix}` : cause });
  };
  const mount = (path: string, backend: Backend) => {
    const resolved = resolve(backend, path, ingress.metadata.namespace, backends);
    if (typeof resolved === "string") drop(resolved);
    else mounts.set(path, resolved);
  };

  if (ingress.spec.defaultBackend) mount("/", ingress.spec.defaultBackend);
  for (const rule of ingress.spec.rules ?? []) {
    if (rule.host && rule.host !== host) {
      const fix = host
        ? `remove the rule's host, or set it to "${host}"`
        : "remove the rule's host, or name it in spec.tls[0].hosts[0] too";
      drop(`rule with host "${rule.host}" ignored, unsupported`, fix);
      continue;
    }
    for (const { path, pathType, backend } of rule.http?.paths ?? []) {
      if (pathType === "Exact") {
        const message =
          "Exact path type strict matching is currently not supported and requests will be routed as for Prefix path type. This behaviour might change in the future.";
        warnings.push({ reason: "UnsupportedPathTypeExact", message });
      }
      mount(path || "/", backend);
    }
  }
  if (mounts.size === 0) warnings.push({ reason: "NoValidBackends", message: "no valid backends" });

  const sorted = [...mounts].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    handlers: Object.fromEntries(sorted.map(([path, { url }]) => [path, { Proxy: url }])),
    services: Object.fromEntries(sorted.map(([path, { key }]) => [path, key])),
    warnings: uniqBy(warnings, ({ message }) => message),
    dropped: uniqBy(dropped, ({ cause }) => cause),
  };
}

/** Where a handler forwards to. */
export function addressOf({ Proxy: target = "" }: Handlers[string]): { ip: string; port: number } {
  const url = URL.parse(target);
  // URL leaves out the port of http://…:80.
  return { ip: url?.hostname.replace(/^\[|\]$/g, "") ?? "", port: Number(url?.port || 80) };
}

export function hasHandlers(handlers: Handlers): boolean {
  return Object.keys(handlers).length > 0;
}

/**
 * What goes on serving when the spec yields no route: a typo takes nothing down,
 * but the address of a deleted Service may be given to anyone, so its paths go.
 */
export function survivingHandlers(ingress: Ingress, served: Handlers, backends: Backends): Handlers {
  return pickBy(served, (handler) =>
    backends
      .servicesWithClusterIp(addressOf(handler).ip)
      .some(({ metadata }) => metadata.namespace === ingress.metadata.namespace),
  ) as Handlers;
}
