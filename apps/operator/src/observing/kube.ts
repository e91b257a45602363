import { type CallOptions, KubeClient } from "@taildeck/kube/client";
import { KubeError } from "@taildeck/kube/errors";
import { changedLeaves } from "@taildeck/reconcile/common/changed-leaves";
import { keyOf, type ObjectName } from "@taildeck/reconcile/kubernetes/objects";
import type { Resource } from "@taildeck/reconcile/kubernetes/resources";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import type { Logger } from "pino";
import { apply as mergePatch } from "tiny-merge-patch";

interface Observer {
  log: Logger;
  cached(resource: Resource<unknown>, name: ObjectName): KubeObject | undefined;
}

/** Without the fields that are undefined, which would pass for changes. */
const asSent = (value: object) => JSON.parse(JSON.stringify(value));

/**
 * Logs each write and sends none. Its replies have no `resourceVersion`, so the caches take them as imagined:
 * the controllers go on to their next step, until the real object changes or is listed again.
 */
export class ObservingKubeClient extends KubeClient {
  readonly #observer: Observer;

  constructor(config: ConstructorParameters<typeof KubeClient>[0], userAgent: string, observer: Observer) {
    super(config, userAgent, {
      beforeWrite(path) {
        if (!path.endsWith("/token")) throw new Error(`an observer does not write to ${path}`);
      },
    });
    this.#observer = observer;
  }

  override async create<T extends { metadata?: Partial<ObjectName> }>(
    resource: Resource<T>,
    object: T,
    options?: CallOptions,
  ): Promise<T> {
    const { apiVersion, kind } = resource;
    // It stores nothing, and a federated Tailnet cannot be read without it.
    if (kind === "TokenRequest") return super.create(resource, object, options);
    this.#tell("create", resource, { name: "", ...object.metadata });
    return { apiVersion, kind, ...object, metadata: { ...object.metadata, uid: crypto.randomUUID() } };
  }

  override async replace<T extends KubeObject>(resource: Resource<T>, object: T): Promise<T> {
    return this.#update(resource, object.metadata, () => object);
  }

  override async patch<T>(resource: Resource<T>, name: ObjectName, patch: object): Promise<T> {
    return this.#update(resource, name, (current) => mergePatch(current, asSent(patch)));
  }

  override async delete<T extends KubeObject>(resource: Resource<T>, target: ObjectName): Promise<undefined> {
    this.#tell("delete", resource, target);
  }

  #update<T>(resource: Resource<T>, name: ObjectName, change: (current: KubeObject) => KubeObject): T {
    const current = this.#observer.cached(resource, name);
    if (!current) throw new KubeError(404, `${resource.kind} ${keyOf(name)} does not exist`);
    const next = change(current);
    // Paths alone, since a value may be a key.
    const fields = changedLeaves(asSent(current), asSent(next)).map(({ path }) => path.join("."));
    this.#tell("update", resource, name, fields);
    return { ...next, metadata: { ...next.metadata, resourceVersion: undefined } } as T;
  }

  #tell(verb: string, { kind }: Resource<unknown>, name: ObjectName, fields?: string[]): void {
    this.#observer.log.info({ verb, kind, key: keyOf(name), fields }, "would write");
  }
}
