import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import type { KubeConfig } from "@kubernetes/client-node";
import type { KubeObject, ObjectName, Resource } from "@taildeck/reconcile/kubernetes";
import { attempt, memoize } from "es-toolkit";
import pLimit, { type LimitFunction } from "p-limit";
import { Connection, type Method } from "./connection.ts";
import { ignoreStatus, KubeError } from "./errors.ts";

const pageSize = 500;
const defaultDeadlineMs = 30_000;
const maxRetryAfterSeconds = 10;
const maxThrottledTries = 3;

export interface CallOptions {
  signal?: AbortSignal;
  subresource?: string;
  /** Query parameters, such as `dryRun`, `fieldManager` or `fieldValidation`. */
  query?: Record<string, string | undefined>;
}

export interface ClientOptions {
  /** Runs just before each write is sent, and stops it by throwing. */
  beforeWrite?: (path: string) => void;
  deadlineMs?: number;
  /**
   * How many writes may be under way to each resource, so that a slow webhook on one delays no other.
   * A write's deadline starts when it is sent.
   */
  maxWrites?: number;
}

export interface Scope {
  namespace?: string;
  labelSelector?: string;
  fieldSelector?: string;
}

export interface WatchEvent<T> {
  type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK";
  object: T;
}

interface Status {
  code?: number;
  message?: string;
  details?: { causes?: KubeError["causes"] };
}

interface Page<T> {
  items: T[];
  metadata: { resourceVersion: string; continue?: string };
}

function pathOf(
  { apiVersion, plural }: Resource<unknown>,
  { namespace, name }: Partial<ObjectName>,
  { subresource, query = {} }: CallOptions,
): string {
  const segments = [...(namespace ? ["namespaces", namespace] : []), plural, name, subresource].filter(
    (segment) => segment !== undefined,
  );
  // An empty name would address the whole collection, and dots would climb out of it.
  const badName = segments.find((segment) => /^\.{0,2}$/.test(segment));
  if (badName !== undefined) throw new KubeError(400, `"${badName}" is not a valid name for ${plural}`);
  const search = new URLSearchParams(
    Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
  const root = apiVersion.includes("/") ? "apis" : "api";
  return `/${root}/${apiVersion}/${segments.map(encodeURIComponent).join("/")}${search.size ? `?${search}` : ""}`;
}

const withKind = <T>({ apiVersion, kind }: Resource<unknown>, object: T): T => ({
  apiVersion,
  kind,
  ...object,
});

function errorFrom(code: number, status: Status | null): KubeError {
  return new KubeError(
    code,
    status?.message ?? `the Kubernetes API answered ${code}`,
    status?.details?.causes,
  );
}

/** Calls Kubernetes with plain JSON, because client-node's typed models would drop the fields that they do not know. */
export class KubeClient {
  readonly #connection: Connection;
  readonly #userAgent: string;
  readonly #options: ClientOptions;
  readonly #limiterOf: (resource: string) => LimitFunction;

  /** The user agent, up to its first slash, is also the default field manager. */
  constructor(config: KubeConfig, userAgent: string, options: ClientOptions = {}) {
    this.#options = options;
    this.#limiterOf = memoize((_resource: string) => pLimit(options.maxWrites ?? Number.POSITIVE_INFINITY));
    this.#connection = new Connection(config);
    this.#userAgent = userAgent;
  }

  /** Resolves to undefined if the object does not exist. */
  async get<T>(resource: Resource<T>, name: ObjectName, options: CallOptions = {}): Promise<T | undefined> {
    return this.#call<T>("GET", pathOf(resource, name, options), options).catch(ignoreStatus(404));
  }

  /** Returns every page or fails. `transform` runs page by page, so that what it drops is never all in memory. */
  async list<T, Kept = T>(
    resource: Resource<T>,
    { namespace, ...selectors }: Scope = {},
    { signal, transform }: { signal?: AbortSignal; transform?: (object: T) => Kept } = {},
  ): Promise<{ items: Kept[]; resourceVersion: string }> {
    const items: Kept[] = [];
    for (let next: string | undefined; ; ) {
      const query = { ...selectors, limit: String(pageSize), continue: next };
      const page = await this.#call<Page<T>>("GET", pathOf(resource, { namespace }, { query }), { signal });
      for (const item of page.items) {
        const object = withKind(resource, item);
        items.push(transform ? transform(object) : (object as T & Kept));
      }
      next = page.metadata.continue;
      if (!next) return { items, resourceVersion: page.metadata.resourceVersion };
    }
  }

  /** Returns the resourceVersion that a list would have now, and fetches only one object to learn it. */
  async versionOf(
    resource: Resource<unknown>,
    { namespace, fieldSelector }: Scope,
    signal: AbortSignal,
  ): Promise<string> {
    const path = pathOf(resource, { namespace }, { query: { fieldSelector, limit: "1" } });
    return (await this.#call<Page<unknown>>("GET", path, { signal })).metadata.resourceVersion;
  }

  /** Resolves once the server has accepted the watch. Its events end when the server closes it, after `seconds`. */
  async watch<T>(
    resource: Resource<T>,
    { namespace, ...selectors }: Scope,
    { resourceVersion, seconds, signal }: { resourceVersion: string; seconds: number; signal: AbortSignal },
  ): Promise<AsyncIterable<WatchEvent<T>>> {
    const query = {
      ...selectors,
      resourceVersion,
      watch: "true",
      allowWatchBookmarks: "true",
      timeoutSeconds: String(seconds),
    };
    // A connection that died silently is never closed by the server.
    const signalOrDeadline = AbortSignal.any([signal, AbortSignal.timeout((seconds + 10) * 1000)]);
    const body = await this.#send("GET", pathOf(resource, { namespace }, { query }), signalOrDeadline);
    return (async function* () {
      const lines = createInterface({ input: body });
      try {
        for await (const line of lines) {
          const [, event] = attempt(() => JSON.parse(line));
          if (!event) throw new Error("the watch ended in the middle of an event");
          if (event.type === "ERROR") throw errorFrom(event.object.code, event.object);
          yield event as WatchEvent<T>;
        }
      } finally {
        // Destroying an open body makes both streams emit an error, which would crash the process if nobody listened.
        lines.on("error", () => {});
        body.on("error", () => {}).destroy();
      }
    })();
  }

  /** With a subresource, such as `token`, the object's name addresses the parent. */
  create<T extends { metadata?: Partial<ObjectName> }>(
    resource: Resource<T>,
    object: T,
    options: CallOptions = {},
  ): Promise<T> {
    const { namespace, name } = object.metadata ?? {};
    const target = { namespace, name: options.subresource && name };
    return this.#write("POST", resource, target, options, withKind(resource, object));
  }

  /** Fails with 409 if the object carries a `resourceVersion` that is no longer current. */
  replace<T extends KubeObject>(resource: Resource<T>, object: T, options: CallOptions = {}): Promise<T> {
    return this.#write("PUT", resource, object.metadata, options, withKind(resource, object));
  }

  /** Sends a JSON merge patch: `null` removes a key, and `metadata.resourceVersion` makes it conditional. */
  patch<T>(resource: Resource<T>, name: ObjectName, patch: object, options: CallOptions = {}): Promise<T> {
    return this.#write("PATCH", resource, name, options, patch);
  }

  /**
   * The UID and the `resourceVersion` in `target` are preconditions, if it has them.
   * Returns the object while it is terminating, and undefined once it is gone.
   */
  async delete<T extends KubeObject>(
    resource: Resource<T>,
    target: ObjectName & { uid?: string; resourceVersion?: string },
    options: CallOptions & { propagation?: "Foreground" | "Background"; gracePeriodSeconds?: number } = {},
  ): Promise<T | undefined> {
    const reply = await this.#write<T>("DELETE", resource, target, options, {
      preconditions: { uid: target.uid, resourceVersion: target.resourceVersion },
      propagationPolicy: options.propagation ?? "Background",
      gracePeriodSeconds: options.gracePeriodSeconds,
      // With a body, the server reads the options from there alone.
      dryRun: options.query?.dryRun ? [options.query.dryRun] : undefined,
    }).catch(ignoreStatus(404));
    const isTerminating = reply?.metadata.finalizers?.length || reply?.metadata.deletionGracePeriodSeconds;
    return isTerminating ? reply : undefined;
  }

  /** Reads a path that is not a resource, such as `/version`. */
  getPath<T>(path: string, options: CallOptions = {}): Promise<T> {
    return this.#call("GET", path, options);
  }

  /** Asks discovery whether a resource exists. A 404 does not prove that it is missing, since a proxy may have sent it. */
  async serves({ apiVersion, plural }: Resource<unknown>, options: CallOptions = {}): Promise<boolean> {
    const { groups } = await this.getPath<{ groups: { versions: { groupVersion: string }[] }[] }>(
      "/apis",
      options,
    );
    if (!groups.some(({ versions }) => versions.some(({ groupVersion }) => groupVersion === apiVersion)))
      return false;
    const { resources } = await this.getPath<{ resources: { name: string }[] }>(
      `/apis/${apiVersion}`,
      options,
    );
    return resources.some(({ name }) => name === plural);
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  #write<T>(
    method: Method,
    resource: Resource<unknown>,
    name: Partial<ObjectName>,
    options: CallOptions,
    payload: object,
  ): Promise<T> {
    const path = pathOf(resource, name, options);
    const limit = this.#limiterOf(`${resource.plural}/${options.subresource ?? ""}`);
    return limit(() => this.#call<T>(method, path, options, payload));
  }

  async #call<T>(method: Method, path: string, { signal }: CallOptions, payload?: object): Promise<T> {
    const deadline = AbortSignal.timeout(this.#options.deadlineMs ?? defaultDeadlineMs);
    const body = await this.#send(
      method,
      path,
      signal ? AbortSignal.any([signal, deadline]) : deadline,
      payload,
    );
    const text = await body.text();
    // JSON.parse quotes its input in errors, and this may be a Secret.
    const [, reply] = attempt(() => JSON.parse(text));
    if (!reply) throw new Error(`the Kubernetes API's reply to ${method} ${path} is not JSON`);
    return reply;
  }

  async #send(method: Method, path: string, signal: AbortSignal, payload?: object) {
    for (let tries = 1; ; tries++) {
      if (method !== "GET") this.#options.beforeWrite?.(path);
      const { statusCode, headers, body } = await this.#connection.send({
        method,
        path,
        signal,
        body: payload && JSON.stringify(payload),
        headers: {
          accept: "application/json",
          "content-type": method === "PATCH" ? "application/merge-patch+json" : "application/json",
          "user-agent": this.#userAgent,
        },
      });
      if (statusCode < 300) return body;
      const error = errorFrom(statusCode, (await body.json().catch(() => null)) as Status | null);
      // A busy server turns a request away before acting on it, and says when to come back.
      const seconds = Number(headers["retry-after"]);
      error.retryAfterMs = seconds * 1000 || 0;
      if (statusCode !== 429 || !(seconds <= maxRetryAfterSeconds) || tries === maxThrottledTries)
        throw error;
      await delay(error.retryAfterMs, undefined, { signal }).catch(() => Promise.reject(error));
    }
  }
}
