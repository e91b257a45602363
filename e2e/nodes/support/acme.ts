// Pebble, Let's Encrypt's ACME server for tests, and the DNS server at which it checks each DNS-01 challenge.
import { once } from "node:events";
import { createServer, request as forward, type Server, type ServerOptions } from "node:https";
import { loopback, Program, type Workspace } from "@taildeck/sandbox";
import { generate } from "selfsigned";
import { Agent, request } from "undici";
import type { PublishChallenge } from "../../interop/support/control.ts";
import { gateway } from "../../interop/support/network.ts";

// The suite has a network of its own, so these ports are free.
const addresses = {
  directory: `${gateway}:14000`,
  pebble: `${loopback}:14001`,
  management: `${loopback}:15000`,
  dns: `${loopback}:8053`,
  dnsManagement: `${loopback}:8055`,
};

export const directoryUrl = `https://${addresses.directory}/dir`;

export interface Acme {
  /** An ACME client must trust this certificate to reach the server. */
  certificateFile: string;
  stop(): Promise<void>;
}

/**
 * Passes requests on to Pebble, and adds one header. Tailscale's client needs the order's URL in the answer
 * to its finalization. Let's Encrypt sends it there, but RFC 8555 does not require that, and Pebble does not.
 */
function frontOf(pebble: string, tls: ServerOptions): Server {
  return createServer(tls, (incoming, outgoing) => {
    const { method, headers, url = "" } = incoming;
    const options = { method, headers, servername: "", rejectUnauthorized: false };
    const forwarded = forward(`https://${pebble}${url}`, options, (answer) => {
      if (url.startsWith("/finalize-order/"))
        answer.headers.location = `https://${headers.host}${url.replace("finalize-order", "my-order")}`;
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
}

export async function startAcme(workspace: Workspace): Promise<Acme> {
  const tls = await generate([{ name: "commonName", value: "pebble" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: gateway }] }],
  });
  const certificateFile = workspace.write("pebble.crt", tls.cert);
  const pebble = {
    listenAddress: addresses.pebble,
    managementListenAddress: addresses.management,
    certificate: certificateFile,
    privateKey: workspace.write("pebble.key", tls.private),
    profiles: { default: { description: "Ninety days", validityPeriod: 90 * 24 * 3600 } },
  };
  const programs = await Promise.all([
    Program.start(workspace, {
      name: "challenge-dns",
      command: "pebble-challtestsrv",
      args: [
        `-dnsserver=${addresses.dns}`,
        `-management=${addresses.dnsManagement}`,
        ...["-http01=", "-https01=", "-tlsalpn01=", "-doh="],
      ],
      isReady: () => fetch(`http://${addresses.dnsManagement}`).then(() => true),
    }),
    Program.start(workspace, {
      name: "pebble",
      command: "pebble",
      args: [
        `-config=${workspace.write("pebble.json", JSON.stringify({ pebble }))}`,
        `-dnsserver=${addresses.dns}`,
      ],
      // By default Pebble delays and refuses requests at random, to test its clients.
      env: { PEBBLE_VA_NOSLEEP: "1", PEBBLE_WFE_NONCEREJECT: "0", PEBBLE_AUTHZREUSE: "0" },
      isReady: () => rootCertificate().then(() => true),
    }),
  ]);
  const { hostname, port } = new URL(directoryUrl);
  const front = frontOf(addresses.pebble, { cert: tls.cert, key: tls.private }).listen(
    Number(port),
    hostname,
  );
  await once(front, "listening");
  return {
    certificateFile,
    async stop() {
      front.close().closeAllConnections();
      await Promise.all(programs.map((program) => program.kill()));
    },
  };
}

/** The authority that signs the proxies' certificates. Pebble makes a new one at each start. */
export async function rootCertificate(): Promise<string> {
  const dispatcher = new Agent({ connect: { rejectUnauthorized: false }, pipelining: 0 });
  const { body } = await request(`https://${addresses.management}/roots/0`, { dispatcher });
  return body.text();
}

export const publishChallenge: PublishChallenge = async ({ name, value }) => {
  const body = JSON.stringify({ host: `${name}.`, value });
  const { ok, status } = await fetch(`http://${addresses.dnsManagement}/set-txt`, { method: "POST", body });
  if (!ok) throw new Error(`the challenge's DNS server answered ${status}`);
};
