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
   * Keeps the items that the caller may `list` in at least one of their scopes.
   * It costs one review for each resource, and one for each namespace if that was refused.
   */
  async filter<Item>(items: Item[], scopesOf: (item: Item) => Scope[]): Promise<Item[]> {
    const scoped = items.map((item) => ({ item, scopes: scopesOf(item) }));
    const byResource = Map.groupBy(
      scoped.flatMap(({ scopes }) => scopes),
      ({ resource }) => resource,
    );
    const listable = await Promise.all(
      [...byResource].map(([resource, scopes]) => this.#listable(resource, scopes)),
    );
    const allowed = new Set(listable.flat());
    return scoped.filter(({ scopes }) => scopes.some((scope) => allowed.has(scope))).map(({ item }) => item);
  }

  async #listable(resource: Resource<unknown>, scopes: Scope[]): Promise<Scope[]> {
    if (await this.can("list", resource)) return scopes;
    const mayListIn = memoize((namespace: string) => this.can("list", resource, { namespace }));
    const verdicts = await Promise.all(
      scopes.map(({ namespace }) => namespace !== undefined && mayListIn(namespace)),
    );
    return scopes.filter((_, index) => verdicts[index]);
  }
}

/** Where an object is listed. */
export interface Scope {
  resource: Resource<unknown>;
  namespace?: string;
}
