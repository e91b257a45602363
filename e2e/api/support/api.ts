import { KubeConfig } from "@kubernetes/client-node";
import { type Api, startApi } from "@taildeck/api/internal/api";
import type { AppRouter } from "@taildeck/api/router";
import { type Environment, freePort, loopback } from "@taildeck/sandbox";
import { createTRPCClient, httpLink, httpSubscriptionLink, splitLink, type TRPCClient } from "@trpc/client";
import { EventSource } from "eventsource";
import { vi } from "vitest";
import type { Cluster } from "../../support/cluster.ts";
import { fileScope } from "../../support/scope.ts";
import { usePostgres } from "./postgres.ts";

/** The caller of a request: the name of a sandbox user, or the headers to send. */
export type Caller = string | Record<string, string>;

export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

/** The API on loopback, in this process and under the console's ServiceAccount, without Next.js. */
export class TestApi {
  /** Everything that it has logged, over all its runs. */
  logs = "";
  url = "";
  readonly #cluster: Cluster;
  readonly #env: Environment;
  #running: Api | undefined;

  constructor(cluster: Cluster, env: Environment) {
    this.#cluster = cluster;
    this.#env = env;
  }

  get entries(): Record<string, unknown>[] {
    return this.logs
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }

  get databaseUrl(): string | undefined {
    return this.#env.DATABASE_URL;
  }

  /** It keeps its port over restarts. `overrides` last for this run. */
  async start(overrides: Environment = {}): Promise<this> {
    this.url ||= `http://${loopback}:${await freePort()}`;
    const env: Environment = {
      ...this.#cluster.consoleEnv,
      CONSOLE_URL: this.url,
      ...this.#env,
      ...overrides,
    };
    const kubeConfig = new KubeConfig();
    kubeConfig.loadFromFile(env.KUBECONFIG ?? "");
    const write = (line: string) => {
      this.logs += line;
    };
    this.#running = await startApi({
      env,
      kubeConfig,
      logTo: { write },
      host: loopback,
      port: Number(new URL(this.url).port),
      startPages: async () => async (_, response) => void response.writeHead(404).end(),
    });
    return this;
  }

  async stop(): Promise<void> {
    await this.#running?.close();
  }

  async restart(overrides: Environment = {}): Promise<void> {
    await this.stop();
    await this.start(overrides);
  }

  headersOf(who: Caller): Record<string, string> {
    return typeof who === "string" ? bearer(this.#cluster.tokenOf(who)) : who;
  }

  /** A typed tRPC client. */
  as(who: Caller): TRPCClient<AppRouter> {
    const [url, headers] = [`${this.url}/api/trpc`, this.headersOf(who)];
    const subscriptions = httpSubscriptionLink({
      url,
      EventSource,
      eventSourceOptions: {
        fetch: (input, init) => fetch(input, { ...init, headers: { ...init.headers, ...headers } }),
      },
    });
    return createTRPCClient<AppRouter>({
      links: [
        splitLink({
          condition: ({ type }) => type === "subscription",
          true: subscriptions,
          false: httpLink({ url, headers }),
        }),
      ],
    });
  }

  /** `path` is under /api/v1. An object goes as JSON; text and bytes go as they are. */
  async rest(who: Caller, method: string, path: string, payload?: object | string) {
    const isRaw = typeof payload === "string" || payload instanceof Uint8Array;
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: { ...(payload && { "content-type": "application/json" }), ...this.headersOf(who) },
      body: isRaw ? payload : JSON.stringify(payload),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  async statusOf(...request: Parameters<TestApi["rest"]>): Promise<number> {
    return (await this.rest(...request)).status;
  }

  /** Signs in with a token, and returns the headers that a browser would then send. */
  async signIn(token: string): Promise<{ cookie: string }> {
    const { status, headers, body } = await this.rest({}, "POST", "/session", { token });
    if (status !== 200) throw new Error(`cannot sign in: ${JSON.stringify(body)}`);
    return { cookie: headers.getSetCookie()[0]?.split(";")[0] ?? "" };
  }
}

/** Await it at the top of a test file or a suite's fixture. It gets a PostgreSQL unless `env` names a database. */
export async function useApi(cluster: Cluster, env: Environment = {}, scope = fileScope): Promise<TestApi> {
  // Otherwise trpc-to-openapi builds the whole OpenAPI document again for every request.
  vi.stubEnv("NODE_ENV", "production");
  const database =
    env.DATABASE_URL || env.DATA_DIR ? {} : { DATABASE_URL: await (await usePostgres(scope)).addDatabase() };
  const api = await new TestApi(cluster, { ...database, ...env }).start();
  scope.onEnd(() => api.stop());
  scope.showOnFailure(() => api.logs.split("\n").slice(-20).join("\n"));
  return api;
}
