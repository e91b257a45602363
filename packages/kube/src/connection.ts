import { HttpMethod, type KubeConfig, RequestContext } from "@kubernetes/client-node";
import { Agent, type Dispatcher, request } from "undici";
import { ContextConfig, credentialLifetimeMs } from "./kubeconfig/context-config.ts";

interface Session {
  headers: Record<string, string>;
  dispatcher: Dispatcher;
}

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

interface HttpRequest {
  method: Method;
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
    if (statusCode === 401 && this.#session === session) {
      this.#renewAt = 0;
      if (this.#config instanceof ContextConfig) this.#config.forgetCredentials();
    }
    // A proxy or a login page has answered, and its status must not be taken for success or for a missing object.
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
