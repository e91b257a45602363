import { type FreeText, freeTextIn } from "@taildeck/reconcile/class";
import type { ProxyClass } from "@taildeck/reconcile/crds";

export interface ClassVersion {
  uid: string;
  generation: number;
  resourceVersion: bigint;
}

/**
 * Tracks since which version each env value and annotation has been unchanged. A revision stores no secret
 * value, not even a hash, so a rollback asks here whether the live value is still the one that the revision had.
 * This is kept in memory, and lost when the console restarts.
 */
export class ValueAges {
  readonly #byClass = new Map<string, Map<string, { value: string; since: ClassVersion }>>();

  observe(proxyClass: ProxyClass): void {
    const { name, uid = "", generation = 0, resourceVersion = 0 } = proxyClass.metadata;
    const now = { uid, generation, resourceVersion: BigInt(resourceVersion) };
    const known = this.#byClass.get(name);
    const entries = freeTextIn(proxyClass).map(({ id, value }) => {
      const earlier = known?.get(id);
      const isUnchanged = earlier?.value === value && earlier.since.uid === uid;
      return [id, isUnchanged ? earlier : { value, since: now }] as const;
    });
    this.#byClass.set(name, new Map(entries));
  }

  forget(name: string): void {
    this.#byClass.delete(name);
  }

  /** Whether the class is known to have had this value at that version. */
  hadValueAt(version: ClassVersion, name: string, { id, field, value }: FreeText): boolean {
    const known = this.#byClass.get(name)?.get(id);
    if (known?.value !== value || known.since.uid !== version.uid) return false;
    // The generation counts changes to the spec alone, and so the operator's status writes do not move it.
    return field[0] === "spec"
      ? known.since.generation <= version.generation
      : known.since.resourceVersion <= version.resourceVersion;
  }
}
