import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createRequestListener } from "@remix-run/node-fetch-server";
import { answersOk, freePort, loopback, Program, TailnetServer, Workspace } from "@taildeck/sandbox";
import { Bridge, type Challenge } from "./bridge.ts";
import { assertIsolated, gateway } from "./network.ts";

export interface Control {
  /** Its `url` serves the control API, and lets real nodes into the default tailnet. */
  tailnets: TailnetServer;
  program: Program;
  stop(): Promise<void>;
}

/** Puts a TXT record where an ACME server will look for it. */
export type PublishChallenge = (challenge: Challenge) => Promise<void>;

/** Runs e2e/interop/control in front of simulated tailnets. Without `publish`, no node gets a certificate. */
export async function startControl(publish?: PublishChallenge): Promise<Control> {
  assertIsolated();
  await using cleanup = new AsyncDisposableStack();
  const workspace = cleanup.adopt(new Workspace(), (workspace) => workspace.remove());
  const address = `${gateway}:${await freePort()}`;
  const tailnets = cleanup.adopt(await TailnetServer.start(`http://${address}`), (server) => server.stop());
  const tailnet = tailnets.tailnet("default");
  const bridge = cleanup.use(await serve(new Bridge(tailnet), publish));

  const program = await Program.start(workspace, {
    name: "control",
    command: "control",
    args: [
      `-listen=${address}`,
      `-api=${tailnets.directUrl}`,
      `-bridge=http://${loopback}:${(bridge.address() as AddressInfo).port}`,
      `-domain=${tailnet.dnsSuffix}`,
    ],
    env: { TS_NO_LOGS_NO_SUPPORT: "true" },
    isReady: () => answersOk(`${tailnets.url}/key`),
  });
  cleanup.defer(async () => void (await program.kill()));
  const started = cleanup.move();
  return { tailnets, program, stop: () => started.disposeAsync() };
}

async function serve(bridge: Bridge, publish?: PublishChallenge): Promise<Server> {
  const listener = createRequestListener(async (request) => {
    const message = await request.json();
    const { pathname } = new URL(request.url);
    if (pathname === "/login") return Response.json(bridge.logIn(message));
    if (pathname === "/exchange") return Response.json(bridge.exchange(message));
    if (!publish || !bridge.allows(message)) return new Response(null, { status: 403 });
    await publish(message);
    return Response.json({});
  });
  const server = createServer(listener).listen(0, loopback);
  await once(server, "listening");
  return server;
}
