import { readFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { connect, type Server, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { createServer as createTlsServer } from "node:tls";
import { loopback } from "@taildeck/sandbox";
import { onTestFinished } from "vitest";
import { listenOnLoopback } from "./listen.ts";

async function listen(server: Server): Promise<string> {
  onTestFinished(() => void server.close());
  return `${loopback}:${await listenOnLoopback(server)}`;
}

function splice(client: Duplex, port: number): void {
  const upstream: Socket = connect(port, loopback);
  client.on("error", () => upstream.destroy());
  upstream.on("error", () => client.destroy());
  client.pipe(upstream).pipe(client);
}

/** Serves a local HTTP origin over TLS, under a certificate that nothing trusts by default. Returns `host:port`. */
export function behindTls(origin: string, certificateFile: string): Promise<string> {
  const [cert, key] = [certificateFile, certificateFile.replace(/crt$/, "key")].map((file) =>
    readFileSync(file),
  );
  return listen(createTlsServer({ cert, key }, (client) => splice(client, Number(new URL(origin).port))));
}

/** An HTTP proxy that tunnels to loopback alone, and notes each `host:port` that it was asked for. */
export async function startForwardProxy(): Promise<{ url: string; tunnels: Set<string> }> {
  const tunnels = new Set<string>();
  const server = createHttpServer().on("connect", ({ url = "" }, client) => {
    tunnels.add(url);
    client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    splice(client, Number(url.split(":").at(-1)));
  });
  return { url: `http://${await listen(server)}`, tunnels };
}
