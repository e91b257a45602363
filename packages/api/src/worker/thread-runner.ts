import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { tooLarge } from "../common/errors.ts";
import type { JobRunner, Jobs } from "./jobs.ts";

/** The largest YAML that is allowed takes a few seconds, and about half of this heap. */
const defaultLimits = {
  heapMb: 320,
  deadlineMs: 60_000,
  /** After this long without a job the thread ends, and its memory goes back to the system. */
  idleMs: 60_000,
};

type ThreadLimits = typeof defaultLimits;

/**
 * On a large node V8 lets garbage grow to several times the live heap, and large previews leave much of it on both
 * threads. Collecting it sooner costs CPU, so that lasts only as long as the thread does. Zero is V8's default.
 */
function limitHeapGrowth(isLimited: boolean): void {
  setFlagsFromString(`--heap-growing-percent=${isLimited ? 30 : 0}`);
}

function asLimitError(error: NodeJS.ErrnoException): Error {
  const limit = { ERR_WORKER_OUT_OF_MEMORY: "memory", ABORT_ERR: "time" }[error.code ?? ""];
  if (!limit) return error;
  return tooLarge(
    `This YAML takes more ${limit} than the console gives one request. Send fewer or smaller classes, or apply them with kubectl.`,
  );
}

/** Runs one job at a time on a thread of its own, so that the console goes on answering and its memory stays bounded. */
export class ThreadRunner implements JobRunner {
  readonly #limits: ThreadLimits;
  readonly #oneAtATime = pLimit(1);
  #thread: Worker | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(limits: Partial<ThreadLimits> = {}) {
    this.#limits = { ...defaultLimits, ...limits };
  }

  run<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>): Promise<ReturnType<Jobs[Name]>> {
    return this.#oneAtATime(async () => {
      clearTimeout(this.#idleTimer);
      this.#thread ??= this.#start();
      try {
        this.#thread.postMessage({ name, args });
        const signal = AbortSignal.timeout(this.#limits.deadlineMs);
        const [result] = await once(this.#thread, "message", { signal });
        return result;
      } catch (error) {
        await this.close();
        throw asLimitError(error as Error);
      } finally {
        this.#idleTimer = setTimeout(() => void this.close(), this.#limits.idleMs).unref();
      }
    });
  }

  /** Ends the thread. A later job starts another. */
  async close(): Promise<void> {
    const thread = this.#thread;
    this.#thread = undefined;
    limitHeapGrowth(false);
    await thread?.terminate();
  }

  #start(): Worker {
    limitHeapGrowth(true);
    const thread = new Worker(new URL("./thread.ts", import.meta.url), {
      resourceLimits: { maxOldGenerationSizeMb: this.#limits.heapMb, maxYoungGenerationSizeMb: 32 },
    });
    // Without a listener, an error between two jobs would end the whole process.
    return thread.on("error", () => {
      if (this.#thread === thread) this.#thread = undefined;
    });
  }
}
