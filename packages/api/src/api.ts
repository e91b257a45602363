import { type AddressInfo, isIPv6 } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { once } from "es-toolkit";
import { setInputErrorWording } from "./common/errors.ts";
import { requireLoopback } from "./common/loopback.ts";
import { recordHistory } from "./history/recorder.ts";
import { handleRequest } from "./http/handler.ts";
import { type ListenAddress, listen, type PageHandler } from "./http/server.ts";
import { type RuntimeOptions, startRuntime } from "./runtime/runtime.ts";

/** Shutdown waits this long for requests, and as long again for the database. Kubernetes gives a Pod 30 seconds. */
const shutdownStepMs = 10_000;

const within = (ms: number, work: Promise<unknown>) =>
  Promise.race([work, delay(ms, undefined, { ref: false })]);

export interface ApiOptions extends RuntimeOptions, ListenAddress {
  /** Starts whatever serves the paths outside /api. */
  startPages(): Promise<PageHandler>;
}

export type Api = Awaited<ReturnType<typeof startApi>>;

/** Starts the API and its HTTP server. It takes connections only once it can answer them. */
export async function startApi(options: ApiOptions) {
  if (options.trial) requireLoopback(options.host ?? "every address");
  setInputErrorWording();
  const stopping = new AbortController();
  const [runtime, pages] = await Promise.all([startRuntime(options, stopping.signal), options.startPages()]);
  const recording = recordHistory(runtime);
  const underWay = new Set<Promise<Response>>();

  function api(request: Request): Promise<Response> {
    const response = handleRequest(runtime, request).finally(() => underWay.delete(response));
    underWay.add(response);
    return response;
  }

  async function stopRuntime(): Promise<void> {
    stopping.abort();
    await within(shutdownStepMs, Promise.allSettled([...underWay, recording]));
    await within(shutdownStepMs, runtime.store.close());
    await runtime.worker.close();
    await runtime.kube.close();
  }

  const server = await listen(options, { api, pages }).catch(async (error) => {
    await stopRuntime();
    throw error;
  });
  const { address, port } = server.address() as AddressInfo;
  const host = options.host ?? address;
  /** The origin at which it listens, with the port that it got. */
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  const database = "url" in runtime.settings.database ? "PostgreSQL" : "SQLite";
  runtime.log.info({ url, database }, "the API is ready");

  /** Ends live streams, lets requests under way finish, and closes the database and the server. */
  const close = once(async () => {
    runtime.log.info({ requests: underWay.size }, "the API is stopping");
    // The server stays open meanwhile, so that a late request is told to try again.
    await stopRuntime();
    server.close().closeAllConnections();
    runtime.log.info("the API has stopped");
  });
  return { url, runtime, close };
}
