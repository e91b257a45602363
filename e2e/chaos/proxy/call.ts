import { once } from "node:events";
import {
  request as httpRequest,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type ServerResponse,
} from "node:http";
import { type Agent, request as httpsRequest } from "node:https";
import { text } from "node:stream/consumers";

export interface Upstream {
  origin: string;
  agent?: Agent;
  headers?: OutgoingHttpHeaders;
}

export interface Reply {
  status: number;
  body: string;
  headers?: OutgoingHttpHeaders;
}

export interface CallFacts {
  api: "kube" | "control";
  /** Which operator process made it. */
  sender: string;
  /** The same in every run, such as `patch:services.status:web`, `list:secrets` or `putService:svc:shop-web`. */
  name: string;
  isWrite: boolean;
  path: string;
  body: string;
}

/** One request of the operator's, held at the proxy until it is answered or dropped. */
export class Call {
  readonly facts: CallFacts;
  /** Resolves once it is answered, or either side has hung up. */
  readonly ended: Promise<unknown>;
  /** The API's own answer, once the call has been carried out. */
  result: Reply | undefined;
  readonly response: ServerResponse;
  readonly #upstream: Upstream;

  constructor(facts: CallFacts, response: ServerResponse, upstream: Upstream) {
    this.facts = facts;
    this.response = response;
    this.#upstream = upstream;
    this.ended = new Promise((resolve) =>
      response.destroyed ? resolve(true) : response.once("close", resolve),
    );
  }

  async open(path = this.facts.path): Promise<IncomingMessage> {
    const { origin, agent, headers } = this.#upstream;
    const { method, headers: sent } = this.response.req;
    const request = (agent ? httpsRequest : httpRequest)(origin + path, {
      method,
      agent,
      headers: { ...sent, host: new URL(origin).host, ...headers },
    });
    const [answer] = await once(request.end(this.facts.body), "response");
    request.on("error", () => {});
    return answer;
  }

  /** Lets the API act on it, and tells the operator nothing yet. */
  async carryOut(path?: string): Promise<Reply> {
    const answer = await this.open(path);
    this.result = { status: answer.statusCode ?? 0, body: await text(answer) };
    return this.result;
  }

  answer({ status, body, headers }: Reply): void {
    this.response.writeHead(status, { "content-type": "application/json", ...headers }).end(body);
  }

  /** As if there were no proxy: an API that is down shows as a broken connection. */
  async pass(path?: string): Promise<void> {
    await this.carryOut(path).then(
      (reply) => this.answer(reply),
      () => this.drop(),
    );
  }

  drop(): void {
    this.response.destroy();
  }
}
