import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import type { Upstream } from "./upstream.ts";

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

  open(path = this.facts.path): ReturnType<Upstream> {
    const { method, headers } = this.response.req;
    return this.#upstream({ method, path, headers, body: this.facts.body });
  }

  /** Lets the API act on it, and tells the operator nothing yet. */
  async carryOut(path?: string): Promise<Reply> {
    const { status, body } = await this.open(path);
    this.result = { status, body: await text(body) };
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
