import type { KubeClient } from "@taildeck/kube/client";
import type { ObjectName } from "@taildeck/reconcile/kubernetes/objects";
import { type Resource, resource } from "@taildeck/reconcile/kubernetes/resources";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { Identity } from "./identity.ts";

export type Verb = "get" | "list" | "create" | "update" | "delete";

export interface Permission extends Partial<ObjectName> {
  verb: Verb;
  resource: Resource<unknown>;
}

interface SubjectAccessReview {
  metadata?: object;
  spec: Omit<Identity, "username"> & {
    user: string;
    resourceAttributes: Partial<ObjectName> & { verb: Verb; group: string; resource: string };
  };
  status?: { allowed: boolean };
}

const subjectAccessReviews = resource<SubjectAccessReview>(
  "authorization.k8s.io/v1",
  "SubjectAccessReview",
  "subjectaccessreviews",
);

/** How long a review is believed, and so how long a revoked role or token keeps working. */
export const reviewLifetimeMs = 5_000;

/** Asks Kubernetes what a user may do. Equal questions share one review. */
export class Authorizer {
  readonly #verdicts: LRUCache<string, boolean, SubjectAccessReview["spec"]>;

  constructor(kube: KubeClient) {
    const limit = pLimit(16);
    this.#verdicts = new LRUCache({
      max: 50_000,
      ttl: reviewLifetimeMs,
      ignoreFetchAbort: true,
      fetchMethod: async (_key, _stale, { context: spec }) => {
        const { status } = await limit(() => kube.create(subjectAccessReviews, { spec }));
        return status?.allowed === true;
      },
    });
  }

  allows({ username, ...identity }: Identity, { verb, resource, namespace, name }: Permission): Promise<boolean> {
    const group = resource.apiVersion.split("/").at(-2) ?? "";
    const resourceAttributes = { verb, group, resource: resource.plural, namespace, name };
    const spec = { user: username, ...identity, resourceAttributes };
    return this.#verdicts.forceFetch(JSON.stringify(spec), { context: spec });
  }
}
