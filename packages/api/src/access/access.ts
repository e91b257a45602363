import type { ObjectName } from "@taildeck/reconcile/kubernetes/objects";
import type { Resource } from "@taildeck/reconcile/kubernetes/resources";
import { TRPCError } from "@trpc/server";
import { memoize } from "es-toolkit";
import type { Authorizer, Permission, Verb } from "./authorizer.ts";
import type { Identity } from "./identity.ts";

function describe({ verb, resource, namespace, name }: Permission): string {
  return [verb, resource.plural, name && `"${name}"`, namespace && `in namespace "${namespace}"`]
    .filter(Boolean)
    .join(" ");
}

/** What Kubernetes RBAC lets one caller do. Without a namespace, a question is about the whole cluster. */
export class Access {
  readonly #authorizer: Authorizer;
  readonly #identity: Identity;

  constructor(authorizer: Authorizer, identity: Identity) {
    this.#authorizer = authorizer;
    this.#identity = identity;
  }

  can(verb: Verb, resource: Resource<unknown>, { namespace, name }: Partial<ObjectName> = {}) {
    return this.#authorizer.allows(this.#identity, { verb, resource, namespace, name });
  }

  /** Throws FORBIDDEN. Ask before looking the object up, so that the answer does not tell whether it exists. */
  async require(verb: Verb, resource: Resource<unknown>, target: Partial<ObjectName> = {}): Promise<void> {
    if (await this.can(verb, resource, target)) return;
    const action = describe({ verb, resource, namespace: target.namespace, name: target.name });
    throw new TRPCError({
      code: "FORBIDDEN",
      message: `${this.#identity.username} may not ${action}. Ask a cluster administrator for a role that allows it.`,
    });
  }

  /**
   * Keeps the items that the caller may `list` in at least one of their places.
   * It costs one review for each resource, and one for each namespace if that was refused.
   */
  async filter<Item>(items: Item[], placesOf: (item: Item) => Place[]): Promise<Item[]> {
    const placed = items.map((item) => ({ item, places: placesOf(item) }));
    const byResource = Map.groupBy(
      placed.flatMap(({ places }) => places),
      ({ resource }) => resource,
    );
    const listable = await Promise.all(
      [...byResource].map(([resource, places]) => this.#listable(resource, places)),
    );
    const allowed = new Set(listable.flat());
    return placed.filter(({ places }) => places.some((place) => allowed.has(place))).map(({ item }) => item);
  }

  async #listable(resource: Resource<unknown>, places: Place[]): Promise<Place[]> {
    if (await this.can("list", resource)) return places;
    const mayListIn = memoize((namespace: string) => this.can("list", resource, { namespace }));
    const verdicts = await Promise.all(
      places.map(({ namespace }) => namespace !== undefined && mayListIn(namespace)),
    );
    return places.filter((_, index) => verdicts[index]);
  }
}

/** Where an object is listed. */
export interface Place {
  resource: Resource<unknown>;
  namespace?: string;
}
