import { type Informer, type KubeClient, messageOf } from "@taildeck/kube";
import { withSecretsHidden } from "@taildeck/reconcile/class";
import { proxyClassJson, proxyClassYaml } from "@taildeck/reconcile/class/yaml";
import { type ProxyClass, proxyClasses } from "@taildeck/reconcile/crds";
import { isDeleting } from "@taildeck/reconcile/kubernetes";
import { pick } from "es-toolkit";
import type { Logger } from "pino";
import { unknownAuthor } from "../shapes/audit.ts";
import type { RevisionInput } from "../store/revisions.ts";
import type { Store } from "../store/store.ts";
import { fieldManagerOf } from "./field-manager.ts";
import { ValueAges } from "./value-ages.ts";

export function revisionInputOf(
  proxyClass: ProxyClass,
  by: Pick<RevisionInput, "author" | "source" | "deleted">,
): RevisionInput {
  const { name, uid = "", resourceVersion = 0, generation = 0 } = proxyClass.metadata;
  const yaml = proxyClassYaml(withSecretsHidden(proxyClass));
  return { ...by, proxyClass: name, uid, resourceVersion: BigInt(resourceVersion), generation, yaml };
}

/** The watch cannot tell who deleted a class. */
const unseenDeletion = { author: unknownAuthor, source: "cluster", deleted: true } as const;

export function hasSameContent(a: ProxyClass, b: ProxyClass): boolean {
  return proxyClassJson(a) === proxyClassJson(b);
}

interface Dependencies {
  cache: Informer<ProxyClass>;
  kube: KubeClient;
  store: Store;
  log: Logger;
}

/** Watches ProxyClasses and records each edit as a revision, whichever tool made it. The operator's writes are not edits. */
export class ClassEdits {
  readonly valueAges = new ValueAges();
  readonly #cache: Informer<ProxyClass>;
  readonly #kube: KubeClient;
  readonly #revisions: Store["revisions"];
  /** The resourceVersion of each class's last edit, by name. An entry stays after its class is deleted. */
  readonly #editedAt = new Map<string, bigint>();

  constructor({ cache, kube, store, log }: Dependencies) {
    this.#cache = cache;
    this.#kube = kube;
    this.#revisions = store.revisions;
    for (const proxyClass of cache.list()) this.#observe(undefined, proxyClass);
    cache.onChange(({ before, after }) => this.#observe(before, after));
    this.#recordMissedDeletions(store).catch((error) =>
      log.warn({ cause: messageOf(error) }, "cannot check for ProxyClasses deleted while no console ran"),
    );
  }

  /** Reads from the API server and updates the cache, so that an edit just made elsewhere is recorded before ours. */
  async read(name: string): Promise<ProxyClass | undefined> {
    const live = await this.#kube.get(proxyClasses, { name });
    if (live) this.#cache.wrote(live);
    return live;
  }

  /** Whether `live` differs from what it was at that version. The operator's status and finalizer do not count. */
  isEditedSince(live: ProxyClass, resourceVersion: string): boolean {
    if (resourceVersion === live.metadata.resourceVersion) return false;
    const editedAt = this.#editedAt.get(live.metadata.name);
    if (editedAt === undefined || !/^\d+$/.test(resourceVersion)) return true;
    return (
      BigInt(resourceVersion) < editedAt ||
      BigInt(resourceVersion) > BigInt(live.metadata.resourceVersion ?? 0)
    );
  }

  hasExisted(name: string): boolean {
    return this.#editedAt.has(name);
  }

  #observe(previous: ProxyClass | undefined, after: ProxyClass | undefined): void {
    const isSameObject = previous?.metadata.uid === after?.metadata.uid;
    if (previous && !isDeleting(previous) && (!isSameObject || (after && isDeleting(after))))
      void this.#revisions.record(revisionInputOf(previous, unseenDeletion));
    if (previous && !after) this.valueAges.forget(previous.metadata.name);
    const before = isSameObject ? previous : undefined;
    if (!after || isDeleting(after) || (before && hasSameContent(before, after))) return;
    const input = revisionInputOf(after, { author: fieldManagerOf(before, after), source: "cluster" });
    this.valueAges.observe(after);
    this.#editedAt.set(input.proxyClass, input.resourceVersion);
    void this.#revisions.record(input);
  }

  async #recordMissedDeletions({ database }: Store): Promise<void> {
    await this.#cache.synced;
    if (!(await database.whenUp())) return;
    for (const last of await this.#revisions.latestOfExisting()) {
      // Another replica may have recorded a class that is not yet in our cache.
      if (this.#cache.get(last.proxyClass) || (await this.read(last.proxyClass))) continue;
      const version = pick(last, ["proxyClass", "uid", "resourceVersion", "generation", "yaml"]);
      void this.#revisions.record({ ...version, ...unseenDeletion });
    }
  }
}
