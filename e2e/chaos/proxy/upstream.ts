import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type IncomingHttpHeaders, request } from "node:http";
import { type ClientHttp2Session, connect } from "node:http2";
import type { Readable } from "node:stream";
import type { ControlPlane } from "@taildeck/sandbox";
import { pick } from "es-toolkit";

/** Sends a request on to one of the APIs. */
export type Upstream = (sent: {
  method?: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}) => Promise<{ status: number; body: Readable }>;

export function controlUpstream(origin: string): Upstream {
  return async ({ method, path, headers, body }) => {
    const sending = request(origin + path, { method, headers }).on("error", () => {});
    const [answer] = await once(sending.end(body), "response");
    return { status: answer.statusCode, body: answer };
  };
}

/** Over one HTTP/2 connection, or each start of an operator would cost some fifty TLS handshakes. */
export function kubeUpstream({ url, caFile }: ControlPlane, token: string): Upstream {
  let session: ClientHttp2Session | undefined;
  return async ({ method, path, headers, body }) => {
    if (!session || session.closed || session.destroyed)
      session = connect(url, { ca: readFileSync(caFile) }).on("error", () => {});
    const stream = session.request(
      {
        ":method": method,
        ":path": path,
        authorization: `Bearer ${token}`,
        ...pick(headers, ["accept", "content-type", "user-agent"]),
      },
      { endStream: body === "" },
    );
    if (body) stream.end(body);
    return new Promise((resolve, reject) => {
      stream.on("response", (answer) => resolve({ status: Number(answer[":status"]), body: stream }));
      stream.on("error", reject).on("close", () => reject(new Error("the API server has hung up")));
    });
  };
}
