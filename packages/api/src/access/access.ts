import type { KindName } from "@taildeck/reconcile/kinds";
import type { ObjectName, Resource } from "@taildeck/reconcile/kubernetes";
import { compact, filterAsync, memoize, uniqBy } from "es-toolkit";
import { forbidden } from "../common/errors.ts";
import type { Authorizer, Verb } from "./authorizer.ts";
import type { Identity } from "./identity.ts";
import { isKindName, resourceOf } from "./resources.ts";

/** The part of an object that decides who may list it. */
export interface ListedObject {
  kind: string;
  namespace?: string | null;
}

/** Asks what Kubernetes RBAC lets one caller do, for one request. Without a namespace, a question is about the whole cluster. */
export class Access {
  readonly #authorizer: Authorizer;
  readonly #identity: Identity;
  readonly #canListEverywhere = memoize((kind: KindName) => this.can("list", resourceOf(kind)));

  constructor(authorizer: Authorizer, identity: Identity) {
    this.#authorizer = authorizer;
    this.#identity = identity;
  }

  can(verb: Verb, resource: Resource<unknown>, { namespace, name }: Partial<ObjectName> = {}) {
    return this.#authorizer(this.#identity, { verb, resource, namespace, name });
  }

  /** Throws FORBIDDEN. Ask before looking the object up, so that the answer does not tell whether it exists. */
  async require(verb: Verb, resource: Resource<unknown>, target: Partial<ObjectName> = {}): Promise<void> {
    if (await this.can(verb, resource, target)) return;
    const { namespace, name } = target;
    const action = compact([
      verb,
      resource.plural,
      name && `"${name}"`,
      namespace && `in namespace "${namespace}"`,
    ]);
    throw forbidden(
      `${this.#identity.username} may not ${action.join(" ")}. Ask a cluster administrator for a role that allows it.`,
    );
  }

  /** Whether the caller may list the kind in the whole cluster, or else in `namespace`. An unknown kind is refused. */
  async canList({ kind, namespace }: ListedObject): Promise<boolean> {
    if (!isKindName(kind)) return false;
    if (await this.#canListEverywhere(kind)) return true;
    return namespace ? this.can("list", resourceOf(kind), { namespace }) : false;
  }

  /** Keeps the objects that the caller may list. */
  filter<Item extends ListedObject>(objects: Item[]): Promise<Item[]> {
    return this.filterBy(objects, (object) => object);
  }

  /** Keeps each item whose object the caller may list. It costs at most one review for each kind and namespace. */
  async filterBy<Item>(items: Item[], objectOf: (item: Item) => ListedObject): Promise<Item[]> {
    const keyOf = ({ kind, namespace }: ListedObject) => `${kind}/${namespace}`;
    const allowed = await filterAsync(uniqBy(items.map(objectOf), keyOf), (object) => this.canList(object));
    const allowedKeys = new Set(allowed.map(keyOf));
    return items.filter((item) => allowedKeys.has(keyOf(objectOf(item))));
  }
}
