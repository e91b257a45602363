import { once } from "node:events";
import { createServer } from "node:http";
import { messageOf } from "@taildeck/kube/errors";
import type { Config } from "../config.ts";
import { registry } from "./metrics.ts";

export async function serveProbes({ host, port }: Config["listen"], isReady: () => boolean): Promise<void> {
  const server = createServer(async ({ url }, response) => {
    if (url === "/metrics")
      response.writeHead(200, { "content-type": registry.contentType }).end(await registry.metrics());
    else if (url === "/healthz" || (url === "/readyz" && isReady())) response.end("ok\n");
    else if (url === "/readyz") response.writeHead(503).end("the caches are not current\n");
    else response.writeHead(404).end("try /metrics, /healthz or /readyz\n");
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new Error(`OPERATOR_LISTEN: ${messageOf(error)}`);
  }
}
