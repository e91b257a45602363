import { type CallOptions, KubeClient, KubeError } from "@taildeck/kube";
import { changedLeaves } from "@taildeck/reconcile/common";
import { type KubeObject, keyOf, type ObjectName, type Resource } from "@taildeck/reconcile/kubernetes";
import type { Logger } from "pino";
import { apply as mergePatch } from "tiny-merge-patch";

interface ObserveOnlyOptions {
  log: Logger;
  cached(resource: Resource<unknown>, name: ObjectName): KubeObject | undefined;
}

/** Drops the fields that are undefined, which would otherwise be logged as changes. */
const asSent = (value: object) => JSON.parse(JSON.stringify(value));

/**
 * Logs each write and sends none. Its replies have no `resourceVersion`, so the caches take them as simulated:
 * the controllers go on to their next step, until the real object changes or is listed again.
 */
export class ObservingKubeClient extends KubeClient {
  readonly #options: ObserveOnlyOptions;

  constructor(
    config: ConstructorParameters<typeof KubeClient>[0],
    userAgent: string,
    options: ObserveOnlyOptions,
  ) {
    super(config, userAgent, {
      beforeWrite(path) {
        if (!path.endsWith("/token")) throw new Error(`observe-only mode does not write to ${path}`);
      },
    });
    this.#options = options;
  }

  override async create<T extends { metadata?: Partial<ObjectName> }>(
    resource: Resource<T>,
    object: T,
    options?: CallOptions,
  ): Promise<T> {
    const { apiVersion, kind } = resource;
    // A TokenRequest stores nothing, and a federated Tailnet cannot be read without one.
    if (kind === "TokenRequest") return super.create(resource, object, options);
    this.#logWrite("create", resource, { name: "", ...object.metadata });
    return { apiVersion, kind, ...object, metadata: { ...object.metadata, uid: crypto.randomUUID() } };
  }

  override async replace<T extends KubeObject>(resource: Resource<T>, object: T): Promise<T> {
    return this.#update(resource, object.metadata, () => object);
  }

  override async patch<T>(resource: Resource<T>, name: ObjectName, patch: object): Promise<T> {
    return this.#update(resource, name, (current) => mergePatch(current, asSent(patch)));
  }

  override async delete<T extends KubeObject>(resource: Resource<T>, target: ObjectName): Promise<undefined> {
    this.#logWrite("delete", resource, target);
  }

  #update<T>(resource: Resource<T>, name: ObjectName, change: (current: KubeObject) => KubeObject): T {
    const current = this.#options.cached(resource, name);
    if (!current) throw new KubeError(404, `${resource.kind} ${keyOf(name)} does not exist`);
    const next = change(current);
    // Only the paths are logged, because a value may be a secret.
    const fields = changedLeaves(asSent(current), asSent(next)).map(({ path }) => path.join("."));
    this.#logWrite("update", resource, name, fields);
    return { ...next, metadata: { ...next.metadata, resourceVersion: undefined } } as T;
  }

  #logWrite(verb: string, { kind }: Resource<unknown>, name: ObjectName, fields?: string[]): void {
    this.#options.log.info({ verb, kind, key: keyOf(name), fields }, "would write");
  }
}
