import { join } from "node:path";
import { isKubeError, type KubeClient } from "@taildeck/kube";
import {
  type Event,
  events,
  type KubeObject,
  namespaces,
  parseKey,
  type Resource,
  resource,
} from "@taildeck/reconcile/kubernetes";
import { type ControlPlane, repositoryRoot } from "@taildeck/sandbox";
import { eventually } from "./eventually.ts";

function resourceOf<T>({ apiVersion = "", kind = "" }: KubeObject): Resource<T> {
  return resource(
    apiVersion,
    kind,
    kind
      .toLowerCase()
      .replace(/(?<!a)y$/, "ie")
      .replace(/s$/, "se")
      .concat("s"),
  );
}

/**
 * What a test does to any cluster as its administrator.
 * Objects are named by key: `namespace/name`, or the bare name of a cluster-scoped one.
 */
export class KubeAdmin {
  readonly controlPlane: ControlPlane;
  /** The superuser's client. */
  readonly kube: KubeClient;

  constructor(controlPlane: ControlPlane, kube: KubeClient) {
    this.controlPlane = controlPlane;
    this.kube = kube;
  }

  /** Creates the objects in order, and their namespaces if need be. Returns them as stored. */
  async create<const Objects extends KubeObject[]>(...objects: Objects): Promise<Objects> {
    const created: KubeObject[] = [];
    for (const object of objects) {
      const { namespace } = object.metadata;
      if (namespace && !(await this.find(namespaces, namespace))) await this.#createNamespace(namespace);
      created.push(await this.kube.create(resourceOf<KubeObject>(object), object));
    }
    return created as Objects;
  }

  /** `kubectl apply` of YAML text. */
  apply(yaml: string): Promise<string> {
    return this.controlPlane.kubectl(["apply", "--filename=-"], yaml);
  }

  /** Applies a file of examples/. */
  applyExample(name: string): Promise<string> {
    return this.kubectl("apply", `--filename=${join(repositoryRoot, "examples", name)}`);
  }

  kubectl(...args: string[]): Promise<string> {
    return this.controlPlane.kubectl(args);
  }

  find<T>(resource: Resource<T>, key: string): Promise<T | undefined> {
    return this.kube.get(resource, parseKey(key));
  }

  async get<T>(resource: Resource<T>, key: string): Promise<T> {
    const object = await this.find(resource, key);
    if (!object) throw new Error(`${resource.kind} ${key} does not exist`);
    return object;
  }

  async list<T>(resource: Resource<T>, namespace?: string, labelSelector?: string): Promise<T[]> {
    return (await this.kube.list(resource, { namespace, labelSelector })).items;
  }

  /** A JSON merge patch: `null` removes a key. */
  patch<T>(resource: Resource<T>, key: string, patch: object): Promise<T> {
    return this.kube.patch(resource, parseKey(key), patch);
  }

  /** Does not wait for finalizers; `gone` does. */
  async delete<T extends KubeObject>(resource: Resource<T>, key: string): Promise<void> {
    await this.kube.delete(resource, parseKey(key));
  }

  async gone<T extends KubeObject>(resource: Resource<T>, key: string): Promise<void> {
    await eventually(async () => {
      const object = await this.find(resource, key);
      if (object)
        throw new Error(
          `${resource.kind} ${key} still exists: ${JSON.stringify(object.metadata.finalizers)}`,
        );
    });
  }

  /** Deletes the object if it exists, and waits until it is gone. */
  async remove<T extends KubeObject>(resource: Resource<T>, key: string): Promise<void> {
    if (await this.find(resource, key)) await this.delete(resource, key);
    await this.gone(resource, key);
  }

  /** The Events of an object, which needs only its kind, namespace and name. */
  eventsOf({ kind, metadata: { namespace, name } }: KubeObject): Promise<Event[]> {
    const fieldSelector = `involvedObject.kind=${kind},involvedObject.name=${name}`;
    return this.kube.list(events, { namespace, fieldSelector }).then(({ items }) => items);
  }

  /** Waits until Kubernetes honours a new binding. A test must not ask the API sooner, since it caches refusals. */
  async untilAllowed(user: string, ...request: string[]): Promise<void> {
    await eventually(() => this.kubectl("auth", "can-i", `--as=${user}`, ...request));
  }

  /** The user is "admin", "viewer", or one from the options. */
  tokenOf(user: string): string {
    return this.controlPlane.tokenOf(user);
  }

  async #createNamespace(name: string): Promise<void> {
    await this.kube.create(namespaces, { metadata: { name } }).catch((error) => {
      if (!isKubeError(error, 409)) throw error;
    });
  }
}
