import { hasWarning, type Warning } from "@taildeck/reconcile/common";
import { keyOf, type Service } from "@taildeck/reconcile/kubernetes";
import { type Alias, aliasPatch, contestedAlias } from "@taildeck/reconcile/proxy";
import type { Enqueue } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";

/** An alias counts as contested after its first rewrite and three resets. */
const contestedAfter = 4;
const forgetAfterMs = 60 * 60_000;

/** Points egress Services at their proxies, and notices when something keeps undoing that. */
export class Aliases {
  /** How often each Service, by UID, has been rewritten. A count is dropped after an hour without a rewrite. */
  readonly #rewrites = new Map<string | undefined, { count: number; expiry: NodeJS.Timeout }>();
  #enqueue: Enqueue | undefined;

  /** A warning that an earlier run left on one of `services` stands for another hour. */
  watch(enqueue: Enqueue, services: Service[]): void {
    this.#enqueue = enqueue;
    for (const service of services)
      if (hasWarning(service, contestedAlias)) this.#count(service, contestedAfter);
  }

  async apply(pass: Pass<Service>, alias: Alias): Promise<void> {
    const patch = aliasPatch(alias);
    if (!patch) return;
    await pass.patch(patch);
    this.#count(pass.object, 1);
  }

  warningsOf({ metadata }: Service): Warning[] {
    return (this.#rewrites.get(metadata.uid)?.count ?? 0) >= contestedAfter ? [contestedAlias] : [];
  }

  #count({ metadata }: Service, more: number): void {
    const before = this.#rewrites.get(metadata.uid);
    clearTimeout(before?.expiry);
    const expiry = setTimeout(() => {
      this.#rewrites.delete(metadata.uid);
      this.#enqueue?.(keyOf(metadata));
    }, forgetAfterMs).unref();
    this.#rewrites.set(metadata.uid, { count: (before?.count ?? 0) + more, expiry });
  }
}
