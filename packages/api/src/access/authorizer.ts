import type { KubeClient } from "@taildeck/kube";
import { type ObjectName, type Resource, resource } from "@taildeck/reconcile/kubernetes";
import type { Identity } from "./identity.ts";
import { ReviewCache } from "./review-cache.ts";

export type Verb = "get" | "list" | "create" | "update" | "delete";

export interface Permission extends Partial<ObjectName> {
  verb: Verb;
  resource: Resource<unknown>;
}

interface SubjectAccessReview {
  metadata?: object;
  spec: Partial<Omit<Identity, "username">> & {
    user?: string;
    resourceAttributes: Partial<ObjectName> & { verb: Verb; group: string; resource: string };
  };
  status?: { allowed: boolean };
}

const reviewsOf = (kind: string) =>
  resource<SubjectAccessReview>("authorization.k8s.io/v1", kind, `${kind.toLowerCase()}s`);
const subjectAccessReviews = reviewsOf("SubjectAccessReview");
const selfSubjectAccessReviews = reviewsOf("SelfSubjectAccessReview");

function attributesOf({ verb, resource, namespace, name }: Permission) {
  const group = resource.apiVersion.split("/").at(-2) ?? "";
  return { verb, group, resource: resource.plural, namespace, name };
}

/** Asks Kubernetes whether the client's own credentials have a permission. */
export async function isSelfAllowed(kube: KubeClient, permission: Permission): Promise<boolean> {
  const spec = { resourceAttributes: attributesOf(permission) };
  return (await kube.create(selfSubjectAccessReviews, { spec })).status?.allowed === true;
}

/** Asks Kubernetes what a user may do. */
export type Authorizer = (identity: Identity, permission: Permission) => Promise<boolean>;

/** With `asSelf`, it asks about the kubeconfig's own user, which needs no extra permission. A trial console does this. */
export function authorizerOf(kube: KubeClient, { asSelf }: { asSelf: boolean }): Authorizer {
  const answers = new ReviewCache<boolean>();
  return ({ username, ...identity }, permission) => {
    const resourceAttributes = attributesOf(permission);
    const [reviews, spec] = asSelf
      ? [selfSubjectAccessReviews, { resourceAttributes }]
      : [subjectAccessReviews, { user: username, ...identity, resourceAttributes }];
    return answers.get(JSON.stringify(spec), async (signal) => {
      const { status } = await kube.create(reviews, { spec }, { signal });
      return status?.allowed === true;
    });
  };
}
