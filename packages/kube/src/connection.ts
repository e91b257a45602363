import { delimiter } from "node:path";
import { HttpMethod, KubeConfig, RequestContext } from "@kubernetes/client-node";
import { Agent, type Dispatcher, request } from "undici";

const credentialLifetimeMs = 60_000;

/** KUBECONFIG, else ~/.kube/config, else the Pod's ServiceAccount. */
export function loadKubeConfig(context?: string): KubeConfig {
  const config = new KubeConfig();
  try {
    const files = process.env.KUBECONFIG?.split(delimiter).filter(Boolean) ?? [];
    if (files.length === 0) config.loadFromDefault();
    for (const file of files) {
      const part = new KubeConfig();
      part.loadFromFile(file);
      // kubectl takes the first current context, where client-node would take the last: another cluster.
      config.mergeConfig(part, Boolean(config.currentContext));
    }
  } catch (cause) {
    // A YAML error goes on to quote the file, credentials included.
    const reason = (cause as Error).message.split("\n")[0];
    throw new Error(`KUBECONFIG: cannot read the kubeconfig: ${reason}`);
  }
  if (context !== undefined) {
    if (!config.getContextObject(context)) throw new Error(`KUBECONFIG: there is no context "${context}".`);
    config.setCurrentContext(context);
  }
  const server = config.getCurrentCluster()?.server;
  // With nothing to load, client-node guesses this address.
  if (!server || (config.getCurrentContext() === "loaded-context" && server === "http://localhost:8080")) {
    throw new Error(
      "KUBECONFIG: no cluster is configured. Set it to a kubeconfig with a current context, or run in a Pod.",
    );
  }
  return config;
}

interface Session {
  headers: Record<string, string>;
  dispatcher: Dispatcher;
}

export interface HttpRequest {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  path: string;
  headers: Record<string, string>;
  body?: string;
  signal: AbortSignal;
}

/** Pooled HTTP to one API server. Credentials are asked for again each minute, since tokens and certificates rotate. */
export class Connection {
  readonly #config: KubeConfig;
  readonly #server: string;
  #session: Promise<Session> | undefined;
  #renewAt = 0;

  constructor(config: KubeConfig) {
    this.#config = config;
    this.#server = (config.getCurrentCluster()?.server ?? "").replace(/\/$/, "");
  }

  async send({ path, ...options }: HttpRequest): Promise<Dispatcher.ResponseData> {
    const session = this.#currentSession();
    const { headers, dispatcher } = await session;
    // With HTTP/2 all calls share one connection, which a timeout leaves open even if it has died.
    const reconnectAfterTimeout = ({ name }: Error) => {
      if (name === "TimeoutError" && this.#session === session) this.#renewAt = 0;
    };
    const response = await request(this.#server + path, {
      ...options,
      headers: { ...headers, ...options.headers },
      dispatcher,
    }).catch((error) => {
      reconnectAfterTimeout(error);
      throw error;
    });
    const { statusCode, body } = response;
    body.on("error", reconnectAfterTimeout);
    if (statusCode === 401) this.#renewAt = 0;
    // Something in the way has answered, and its status must not pass for "done" or "gone".
    if (
      String(response.headers["content-type"]).startsWith("text/html") &&
      (statusCode < 300 || statusCode === 404)
    ) {
      await body.dump();
      throw new Error(`a page of HTML came in place of the Kubernetes API's reply (${statusCode})`);
    }
    return response;
  }

  async close(): Promise<void> {
    const session = await this.#session?.catch(() => undefined);
    await session?.dispatcher.destroy();
  }

  #currentSession(): Promise<Session> {
    if (this.#session && Date.now() < this.#renewAt) return this.#session;
    // Closing lets the requests and watches under way finish.
    this.#session?.then(({ dispatcher }) => dispatcher.close()).catch(() => {});
    this.#renewAt = Date.now() + credentialLifetimeMs;
    this.#session = this.#openSession();
    return this.#session;
  }

  async #openSession(): Promise<Session> {
    const context = new RequestContext(this.#server, HttpMethod.GET);
    try {
      await this.#config.applySecurityAuthentication(context);
    } catch (error) {
      this.#renewAt = 0;
      throw error;
    }
    return { headers: context.getHeaders(), dispatcher: context.getDispatcher() ?? new Agent() };
  }
}
