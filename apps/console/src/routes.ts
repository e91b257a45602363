// Where each thing's page is. Names are encoded, because the default tailnet's has brackets.

type Query = Record<string, string | null | undefined>;

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export interface Reference {
  kind: string;
  namespace?: string | null;
  name: string;
}

const segment = encodeURIComponent;

export const routes = {
  services: (query: Query = {}) => withQuery("/services", query),
  service: ({ kind, namespace, name }: Reference) =>
    withQuery(`/services/${segment(namespace ?? "")}/${segment(name)}`, {
      kind: kind === "Ingress" ? kind : null,
    }),
  proxy: (name: string) => `/proxies/${segment(name)}`,
  proxyGroup: (name: string) => `/proxy-groups/${segment(name)}`,
  connector: (name: string) => `/connectors/${segment(name)}`,
  tailnet: (name: string) => `/tailnets/${segment(name)}`,
  proxyClass: (name: string, query: Query = {}) => withQuery(`/proxy-classes/${segment(name)}`, query),
  editProxyClass: (name: string) => `/proxy-classes/${segment(name)}/edit`,
  // Apart from /proxy-classes/, where it would hide a class that is called "new".
  newProxyClass: (query: Query = {}) => withQuery("/new-proxy-class", query),
};

/** An object's page, if its kind has one. */
export function routeOf(reference: Reference): string | undefined {
  if (reference.kind === "ProxyGroup") return routes.proxyGroup(reference.name);
  if (reference.kind === "Connector") return routes.connector(reference.name);
  if (reference.kind === "Service" || reference.kind === "Ingress") return routes.service(reference);
  if (reference.kind === "ProxyClass") return routes.proxyClass(reference.name);
  if (reference.kind === "Tailnet") return routes.tailnet(reference.name);
  return reference.kind === "DNSConfig" ? "/dns" : undefined;
}

export function qualifiedName({ namespace, name }: Omit<Reference, "kind">): string {
  return namespace ? `${namespace}/${name}` : name;
}
