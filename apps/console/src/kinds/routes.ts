import type { noTailnetName } from "@taildeck/observer/views";
import { kinds, pageUnder } from "@taildeck/reconcile/browser";
import { keyBy } from "es-toolkit";
import type { ShownKind } from "./table.ts";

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

/** This value of the `tailnet` filter selects the Services that are on no tailnet. */
export const noTailnet: typeof noTailnetName = "(none)";

const descriptions = keyBy([...kinds], ({ name }) => name);

/** Returns the URL of an object's page. */
export function pageOf(kind: ShownKind, { namespace, name }: Omit<Reference, "kind">): string {
  const build = kind === "Proxy" ? pageUnder("/proxies") : descriptions[kind].pageOf;
  return build({ namespace: namespace ?? undefined, name });
}

/** Returns the path of the page that lists a kind, under which its objects have their pages. */
export function listPageOf(kind: ShownKind): string {
  return pageOf(kind, { name: "" }).replace(/\?.*/, "");
}

/** These pages take a query, or belong to no single object. */
export const routes = {
  services: (query: Query = {}) => withQuery(listPageOf("Service"), query),
  proxies: (query: Query = {}) => withQuery(listPageOf("Proxy"), query),
  proxyClass: (name: string, query: Query = {}) => withQuery(pageOf("ProxyClass", { name }), query),
  editProxyClass: (name: string) => `${pageOf("ProxyClass", { name })}/edit`,
  // This is not under /proxy-classes/, where it would hide a class that is called "new".
  newProxyClass: (query: Query = {}) => withQuery("/new-proxy-class", query),
};

export function qualifiedName({ namespace, name }: Omit<Reference, "kind">): string {
  return namespace ? `${namespace}/${name}` : name;
}

/** Returns a key that tells an object from those of every kind, as in "Service shop/web". */
export function referenceKey(reference: Reference): string {
  return `${reference.kind} ${qualifiedName(reference)}`;
}
