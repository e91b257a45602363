// The proxy's two faces, both plain HTTP on loopback.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { type ControlPlane, loopback, routeRequest, TailnetServer } from "@taildeck/sandbox";
import { Call } from "./call.ts";
import { describeKubeCall } from "./names.ts";
import { controlUpstream, kubeUpstream } from "./upstream.ts";
import type { Wire } from "./wire.ts";

export interface Server extends Disposable {
  url: string;
}

async function serve(
  handle: (request: IncomingMessage, body: string, response: ServerResponse) => void,
): Promise<Server> {
  const server = createServer((request, response) => {
    text(request)
      .then((body) => handle(request, body, response))
      .catch(() => response.destroy());
  });
  await once(server.listen(0, loopback), "listening");
  return {
    url: `http://${loopback}:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

/** An operator addresses it as `<url>/<its name>`, and acts with the ServiceAccount's `token`. */
export function serveKube(wire: Wire, controlPlane: ControlPlane, token: string): Promise<Server> {
  const upstream = kubeUpstream(controlPlane, token);
  return serve(({ method = "", url = "" }, body, response) => {
    const [, sender = "", path = ""] = url.match(/^\/([^/]+)(.*)$/) ?? [];
    const described = describeKubeCall(method, new URL(path, controlPlane.url), body);
    wire.accept(new Call({ api: "kube", sender, path, body, ...described }, response, upstream));
  });
}

/** The simulated control API behind its proxy. All clusters share it, and a call's OAuth client tells whose it is. */
export class ControlProxy implements AsyncDisposable {
  readonly tailnets: TailnetServer;
  readonly senders = new Map<string, { wire: Wire; sender: string }>();
  readonly #server: Server;

  static async start(): Promise<ControlProxy> {
    const server = await serve((...args) => proxy.#accept(...args));
    const proxy: ControlProxy = new ControlProxy(server, await TailnetServer.start(server.url));
    return proxy;
  }

  private constructor(server: Server, tailnets: TailnetServer) {
    this.#server = server;
    this.tailnets = tailnets;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#server[Symbol.dispose]();
    await this.tailnets.stop();
  }

  #accept({ method = "", url: path = "", headers }: IncomingMessage, body: string, response: ServerResponse) {
    const origin = this.tailnets.directUrl;
    const received = {
      method,
      url: new URL(path, origin),
      authorization: headers.authorization ?? "",
      text: body,
    };
    const { route, clientId } = routeRequest(received, this.tailnets.all);
    const from = this.senders.get(clientId);
    if (!from) throw new Error(`no operator was given the client ${clientId}`);
    const name = [route, ...(path.match(/svc:[\w-]+/) ?? [])].join(":");
    const isWrite = method !== "GET" && !route.startsWith("token");
    const facts = { api: "control" as const, sender: from.sender, name, isWrite, path, body };
    from.wire.accept(new Call(facts, response, controlUpstream(origin)));
  }
}
