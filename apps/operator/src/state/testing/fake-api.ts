// An API server in memory, with just enough of one for the unit tests of the operator's state.
import { KubeError } from "@taildeck/kube";
import { VersionedStore } from "@taildeck/kube/internal/versioned-store";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import { apply as mergePatch } from "tiny-merge-patch";
import { vi } from "vitest";

export const fakeLog = () => ({ debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() });

export function fakeCache(resource) {
  const rethrow = (error) => {
    throw error;
  };
  return Object.assign(new VersionedStore((object) => object, rethrow), { resource });
}

export class FakeApi {
  objects = new Map();
  /** Each write that was sent, as `verb name`. */
  writes = [];
  /** It runs before each write is carried out, and can delay it or make it fail. */
  beforeWrite = async () => {};
  #version = 0;

  /** Stores an object as another writer would. No cache hears of it until it is given the result. */
  store(object) {
    const resourceVersion = String(++this.#version);
    const metadata = { uid: object.metadata.name, ...object.metadata, resourceVersion };
    const stored = JSON.parse(JSON.stringify({ ...object, metadata }));
    this.objects.set(keyOf(metadata), stored);
    return stored;
  }

  async create(_resource, object) {
    await this.#admit("create", object.metadata);
    return this.store(object);
  }

  async replace(_resource, object) {
    await this.#admit("replace", object.metadata);
    return this.store(object);
  }

  async patch(_resource, name, patch) {
    await this.#admit("patch", { ...name, resourceVersion: patch.metadata.resourceVersion });
    return this.store(mergePatch(this.objects.get(keyOf(name)), patch));
  }

  async delete(_resource, target) {
    await this.#admit("delete", target);
    this.objects.delete(keyOf(target));
  }

  async #admit(verb, metadata) {
    this.writes.push(`${verb} ${metadata.name}`);
    await this.beforeWrite();
    const current = this.objects.get(keyOf(metadata));
    const { resourceVersion = current?.metadata.resourceVersion } = metadata;
    if (verb === "create" ? current : resourceVersion !== current?.metadata.resourceVersion)
      throw new KubeError(409, "the object has been modified");
  }
}
