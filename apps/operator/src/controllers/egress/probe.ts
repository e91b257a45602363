import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";

const timeoutMs = 3_000;

async function answersFrom(url: string, podIp: string, signal: AbortSignal): Promise<boolean> {
  // Without an agent each request has a connection of its own, which the Service may send to another Pod.
  const request = get(url, {
    agent: false,
    signal: AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]),
  });
  const [response] = (await once(request, "response")) as [IncomingMessage];
  request.on("error", () => {}).destroy();
  // A proxy that is too old to name itself passes.
  const answeredBy = response.headers[isIPv6(podIp) ? "pod-ipv6" : "pod-ipv4"] ?? podIp;
  return response.statusCode === 200 && answeredBy === podIp;
}

/** Whether one of `tries` health checks, which a Service spreads over all its Pods, reaches this Pod. */
export async function reachesPod(
  url: string,
  podIp: string,
  tries: number,
  signal: AbortSignal,
): Promise<boolean> {
  for (let count = 0; count < tries && !signal.aborted; count++)
    if (await answersFrom(url, podIp, signal).catch(() => false)) return true;
  return false;
}
