// Where each thing's page is. Names are encoded, because the default tailnet's has brackets.

import type { noTailnetName } from "@taildeck/observer/views/rows";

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

/** The value of `tailnet` that picks what is on no tailnet. */
export const noTailnet: typeof noTailnetName = "(none)";

const segment = encodeURIComponent;

export const routes = {
  services: (query: Query = {}) => withQuery("/services", query),
  service: ({ kind, namespace, name }: Reference) =>
    withQuery(`/services/${segment(namespace ?? "")}/${segment(name)}`, {
      kind: kind === "Ingress" ? kind : null,
    }),
  proxies: (query: Query = {}) => withQuery("/proxies", query),
  proxy: (name: string) => `/proxies/${segment(name)}`,
  proxyGroup: (name: string) => `/proxy-groups/${segment(name)}`,
  connector: (name: string) => `/connectors/${segment(name)}`,
  recorder: (name: string) => `/recorders/${segment(name)}`,
  peerRelay: (name: string) => `/peer-relays/${segment(name)}`,
  policy: ({ namespace, name }: Omit<Reference, "kind">) =>
    `/proxy-group-policies/${segment(namespace ?? "")}/${segment(name)}`,
  tailnet: (name: string) => `/tailnets/${segment(name)}`,
  proxyClass: (name: string, query: Query = {}) => withQuery(`/proxy-classes/${segment(name)}`, query),
  editProxyClass: (name: string) => `/proxy-classes/${segment(name)}/edit`,
  // Apart from /proxy-classes/, where it would hide a class that is called "new".
  newProxyClass: (query: Query = {}) => withQuery("/new-proxy-class", query),
};

export const pages = {
  Service: routes.service,
  Ingress: routes.service,
  Proxy: ({ name }) => routes.proxy(name),
  ProxyGroup: ({ name }) => routes.proxyGroup(name),
  Connector: ({ name }) => routes.connector(name),
  Recorder: ({ name }) => routes.recorder(name),
  PeerRelay: ({ name }) => routes.peerRelay(name),
  ProxyGroupPolicy: routes.policy,
  ProxyClass: ({ name }) => routes.proxyClass(name),
  Tailnet: ({ name }) => routes.tailnet(name),
  DNSConfig: () => "/dns",
} satisfies Record<string, (reference: Reference) => string>;

export type Kind = keyof typeof pages;

/** An object's page, if its kind has one. */
export function routeOf(reference: Reference): string | undefined {
  return Object.hasOwn(pages, reference.kind) ? pages[reference.kind as Kind](reference) : undefined;
}

export function qualifiedName({ namespace, name }: Omit<Reference, "kind">): string {
  return namespace ? `${namespace}/${name}` : name;
}
