import { createInterface } from "node:readline";
import type { Call } from "./call.ts";

/** Returns true if it has taken the call over. */
export type Interceptor = (call: Call) => boolean;

/** A watch whose events can be held back. */
export interface Watch {
  call: Call;
  resource: string;
  held: string[];
}

/** All traffic between one cluster's operators and both APIs. Left alone, it passes everything on. */
export class Wire {
  /** Since `clear`, in order of arrival. Watches and Leases are left out. */
  calls: Call[] = [];
  /** The resources whose watches have carried a change since `clear`. */
  readonly changed = new Set<string>();
  /** Looks at a tailnet's devices, which an operator takes once each poll period. */
  polls = 0;

  readonly #onWrite: () => void;
  readonly #open = new Set<Call>();
  readonly #watches = new Set<Watch>();
  readonly #interceptors = new Set<Interceptor>();
  #isHeld: (watch: Watch) => boolean = () => false;

  /** `onWrite` is told as each write arrives, and as it ends. */
  constructor(onWrite: () => void) {
    this.#onWrite = onWrite;
  }

  get hasWriteUnderWay(): boolean {
    return this.#open.values().some(({ facts }) => facts.isWrite);
  }

  accept(call: Call): void {
    const { name, isWrite } = call.facts;
    const isWatch = name.startsWith("watch:");
    if (!isWatch && !name.includes(":leases")) this.calls.push(call);
    if (name === "listDevices") this.polls++;
    if (isWrite) this.#onWrite();
    this.#open.add(call);
    void call.ended.then(() => {
      this.#open.delete(call);
      if (isWrite) this.#onWrite();
    });
    if ([...this.#interceptors].some((takes) => takes(call))) return;
    void (isWatch ? this.#relay(call) : call.pass());
  }

  /** Returns a function that removes it. */
  intercept(interceptor: Interceptor): () => void {
    this.#interceptors.add(interceptor);
    return () => this.#interceptors.delete(interceptor);
  }

  /** Breaks every connection, and each new one until the returned function is called. */
  cut(): () => void {
    for (const call of this.#open) call.drop();
    return this.intercept((call) => {
      call.drop();
      return true;
    });
  }

  /** Keeps the events of these watches from the operator until `releaseWatches`. */
  holdWatches(isHeld: (watch: Watch) => boolean): void {
    this.#isHeld = isHeld;
  }

  get heldWatches(): Watch[] {
    return [...this.#watches].filter(this.#isHeld);
  }

  releaseWatches(): void {
    for (const { call, held } of this.heldWatches)
      if (held.length && !call.response.writableEnded) call.response.write(held.splice(0).join(""));
    this.#isHeld = () => false;
  }

  /** Lifts every fault, and starts a new record. */
  clear(): void {
    this.releaseWatches();
    this.#interceptors.clear();
    this.calls = [];
    this.changed.clear();
  }

  async #relay(call: Call): Promise<void> {
    const { response } = call;
    const watch: Watch = { call, resource: call.facts.name.slice("watch:".length), held: [] };
    try {
      const { status, body } = await call.open();
      const lines = createInterface({ input: body }).on("error", () => call.drop());
      body.once("close", () => lines.close());
      void call.ended.then(() => body.destroy());
      response.writeHead(status).flushHeaders();
      this.#watches.add(watch);
      for await (const line of lines) {
        if (response.writableEnded) return;
        if (!line.startsWith('{"type":"BOOKMARK"')) this.changed.add(watch.resource);
        if (this.#isHeld(watch)) watch.held.push(`${line}\n`);
        else response.write(`${line}\n`);
      }
      response.end();
    } catch {
      call.drop();
    } finally {
      this.#watches.delete(watch);
    }
  }
}
