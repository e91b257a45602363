import { setTimeout as delay } from "node:timers/promises";
import { ExponentialBackoff, halfJitterGenerator, type IBackoff } from "cockatiel";
import { EnvHttpProxyAgent, request } from "undici";
import { z } from "zod";
import { TailscaleError } from "./errors.ts";

const maxResponseBytes = 256 * 2 ** 20;
const maxMessageLength = 300;
const maxPauseMs = 10 * 60_000;
const backoff = new ExponentialBackoff({
  initialDelay: 1_000,
  maxDelay: 60_000,
  generator: halfJitterGenerator,
});

export interface Call<T> {
  method: "GET" | "POST" | "PUT" | "DELETE";
  /** The path below `/api/v2`. */
  path: string;
  headers?: Record<string, string>;
  body?: string;
  /** The schema of the reply. Without one, the reply's body is ignored. */
  reply?: z.ZodType<T>;
  /** The credential that the call carries. It is removed from error messages, in case the server quotes it. */
  secret: string;
  signal: AbortSignal;
}

export interface TransportOptions {
  baseUrl: string;
  userAgent: string;
  /** This is called after every request. `status` is absent if no answer came. */
  onCall?: (call: { method: string; status?: number }) => void;
  /** Runs just before each call that changes the tailnet, and stops it by throwing. */
  beforeWrite?: () => void;
}

const errorBody = z.object({ message: z.string() });

function retryAfterMs(header: unknown): number {
  if (typeof header !== "string") return 0;
  return (/^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;
}

/** Sends HTTP requests to one control API. It turns every failure into a TailscaleError, and pauses after a 429. */
export class Transport {
  requestCount = 0;
  readonly #base: string;
  readonly #options: TransportOptions;
  readonly #dispatcher = new EnvHttpProxyAgent({ maxResponseSize: maxResponseBytes });
  #pausedUntil = 0;
  #retry: IBackoff<unknown> | undefined;

  constructor(options: TransportOptions) {
    this.#options = options;
    this.#base = `${options.baseUrl.replace(/\/+$/, "")}/api/v2`;
  }

  async send<T = void>({ path, reply, secret, headers, ...options }: Call<T>): Promise<T> {
    const response = await this.#request(path, {
      ...options,
      headers: { accept: "application/json", "user-agent": this.#options.userAgent, ...headers },
    });
    const { status, json, isHtml } = response;
    // A proxy or login page has answered, and its status must not be taken for "done" or "gone".
    if (isHtml && (status < 300 || status === 404))
      throw new TailscaleError(`a page of HTML came in place of the control API's reply (${status})`);
    if (status < 200 || status >= 300) {
      const message = (errorBody.safeParse(json).data?.message ?? "the reply was not the control API's JSON")
        .replaceAll(secret, "[redacted]")
        .replaceAll(/tskey-[\w-]+/g, "[redacted]")
        .slice(0, maxMessageLength);
      throw new TailscaleError(`${message} (${status})`, {
        status,
        retryAfterMs: status === 429 ? this.#pause(response.retryAfterMs) : undefined,
      });
    }
    this.#retry = undefined;
    if (!reply) return undefined as T;
    const parsed = reply.safeParse(json);
    if (!parsed.success)
      throw new TailscaleError(`the control API's reply to ${options.method} ${path} has an unexpected form`);
    return parsed.data;
  }

  /** Closes the connections once the calls under way have finished. */
  close(): Promise<void> {
    return this.#dispatcher.close();
  }

  async #request(path: string, options: Omit<Call<unknown>, "path" | "secret">) {
    const { method, signal } = options;
    while (Date.now() < this.#pausedUntil) {
      await delay(this.#pausedUntil - Date.now(), undefined, { signal }).catch(() => {
        throw new TailscaleError("too many requests (429)", {
          status: 429,
          retryAfterMs: this.#pausedUntil - Date.now(),
        });
      });
    }
    if (method !== "GET" && !path.startsWith("/oauth/")) this.#options.beforeWrite?.();
    this.requestCount++;
    try {
      const response = await request(this.#base + path, { ...options, dispatcher: this.#dispatcher });
      const { statusCode: status, headers, body } = response;
      const json: unknown = await body.json().catch(() => undefined);
      this.#options.onCall?.({ method, status });
      const isHtml = String(headers["content-type"]).startsWith("text/html");
      return { status, json, isHtml, retryAfterMs: retryAfterMs(headers["retry-after"]) };
    } catch (error) {
      this.#options.onCall?.({ method });
      const { code, name } = error as NodeJS.ErrnoException;
      const cause = name === "TimeoutError" ? "no answer in time" : (code ?? name);
      throw new TailscaleError(`cannot reach the control API at ${URL.parse(this.#base)?.origin}: ${cause}`);
    }
  }

  #pause(requestedMs: number): number {
    // Calls that were under way together count as one refusal.
    if (!this.#retry || Date.now() >= this.#pausedUntil)
      this.#retry = (this.#retry ?? backoff).next(undefined);
    const pauseMs = Math.min(requestedMs > 0 ? requestedMs : this.#retry.duration, maxPauseMs);
    this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + pauseMs);
    return pauseMs;
  }
}
