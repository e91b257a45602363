import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import type { Change } from "@taildeck/observer/views";
import { uniqBy } from "es-toolkit";

const batchMs = 100;
const keptChanges = 10_000;

/** Keeps recent changes for streams to read at their own pace, so that a slow stream costs no extra memory. */
export class ChangeFeed {
  /** A position includes this ID, because it is valid only in the process that issued it. */
  readonly #instance = randomUUID();
  readonly #batches = new EventEmitter().setMaxListeners(0);
  readonly #changes: { at: number; change: Change }[] = [];
  /** Changes up to this time have been dropped. */
  #droppedUntil = 0;
  #batchEndedAt = 0;
  #batchTimer: NodeJS.Timeout | undefined;

  publish(change: Change): void {
    this.#changes.push({ at: performance.now(), change });
    this.#batchTimer ??= setTimeout(() => this.#endBatch(), batchMs).unref();
  }

  /**
   * Returns the changes after `position`, or undefined if some were dropped, and the position for the next read.
   * A position is a time, because a count would reveal changes that the reader may not see.
   */
  read(position: string | undefined): { changes: Change[] | undefined; position: string } {
    const [instance, time] = position?.split("@") ?? [];
    const after = Number(time);
    const isKnown = instance === this.#instance && after >= this.#droppedUntil;
    const recent = this.#changes.slice(this.#changes.findLastIndex(({ at }) => at < after) + 1);
    const changes = uniqBy(recent, ({ change }) => `${change.kind}/${change.namespace}/${change.name}`);
    return {
      changes: isKnown ? changes.map(({ change }) => change) : undefined,
      position: `${this.#instance}@${performance.now()}`,
    };
  }

  /** Resolves once a batch of changes has ended after `position`, after `timeoutMs`, or when `signal` aborts. */
  async wait(position: string, timeoutMs: number, signal: AbortSignal): Promise<void> {
    if (this.#batchEndedAt > Number(position.split("@")[1])) return;
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), Math.max(timeoutMs, 0));
    await once(this.#batches, "batch", { signal: AbortSignal.any([signal, timeout.signal]) }).catch(() => {});
    clearTimeout(timer);
  }

  #endBatch(): void {
    this.#batchTimer = undefined;
    this.#batchEndedAt = performance.now();
    const dropped = this.#changes.splice(0, this.#changes.length - keptChanges);
    this.#droppedUntil = dropped.at(-1)?.at ?? this.#droppedUntil;
    this.#batches.emit("batch");
  }
}
