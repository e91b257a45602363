import { ignoreStatus, type KubeClient } from "@taildeck/kube";
import {
  type ObjectName,
  type Pod,
  resource,
  type StringMap,
  secrets,
  toBase64,
} from "@taildeck/reconcile/kubernetes";
import { ContainerExit, decode } from "./container.ts";

interface AccessReview {
  metadata?: Partial<ObjectName>;
  spec: object;
  status?: { allowed: boolean };
}
const accessReviews = resource<AccessReview>(
  "authorization.k8s.io/v1",
  "SubjectAccessReview",
  "subjectaccessreviews",
);

/** A proxy's state Secret, as that proxy last read or wrote it. */
export class StateSecret {
  readonly #kube: KubeClient;
  readonly #name: ObjectName;
  readonly #values: Partial<StringMap>;
  /** Writes to any other key are dropped. */
  writes = /./;

  /** The node writes on the proxy's behalf, so it first asks whether the Pod's own ServiceAccount could. */
  static async open(kube: KubeClient, pod: Pod, name: string): Promise<StateSecret> {
    const { namespace } = pod.metadata;
    const user = `system:serviceaccount:${namespace}:${pod.spec.serviceAccountName}`;
    for (const verb of ["get", "patch"]) {
      const resourceAttributes = { verb, resource: "secrets", namespace, name };
      const review = await kube.create<AccessReview>(accessReviews, { spec: { user, resourceAttributes } });
      if (!review.status?.allowed)
        throw new ContainerExit(`${user} may not ${verb} the state Secret "${name}"`);
    }
    const secret = await kube.get(secrets, { namespace, name });
    if (!secret) throw new ContainerExit(`the state Secret "${name}" does not exist`);
    return new StateSecret(kube, { namespace, name }, decode(secret.data));
  }

  private constructor(kube: KubeClient, name: ObjectName, values: StringMap) {
    this.#kube = kube;
    this.#name = name;
    this.#values = values;
  }

  get(key: string): string | undefined {
    return this.#values[key];
  }

  /** Writes the keys that differ, in one patch. Undefined removes a key. */
  async update(values: Record<string, string | undefined>): Promise<void> {
    const changes = Object.entries(values).filter(
      ([key, value]) => this.writes.test(key) && this.#values[key] !== value,
    );
    if (changes.length === 0) return;
    const data = Object.fromEntries(
      changes.map(([key, value]) => [key, value === undefined ? null : toBase64(value)]),
    );
    // A real proxy also keeps running after its Secret is deleted.
    await this.#kube.patch(secrets, this.#name, { data }).catch(ignoreStatus(404));
    for (const [key, value] of changes) this.#values[key] = value;
  }
}
