import { request, STATUS_CODES } from "node:http";
import { networkInterfaces } from "node:os";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "./server.ts";

const handlers = {
  api: async () => new Response("the API"),
  pages: async (_, response) => void response.end("a page"),
};

async function start(address = { host: "127.0.0.1", port: 0 }) {
  const server = await listen(address, handlers);
  onTestFinished(() => server.close().closeAllConnections());
  return server;
}

/** fetch would tidy the path, and refuses to send TRACE or Upgrade. */
async function send(server, options) {
  const response = await new Promise((resolve, reject) =>
    request({ host: "127.0.0.1", port: server.address().port, ...options }, resolve)
      .on("error", reject)
      .end(),
  );
  const { statusCode: status, statusMessage: reason, headers } = response;
  return { status, reason, headers, body: await text(response) };
}

test.each([
  ["GET", "/api/v1/services?limit=1", 200, "the API"],
  ["PUT", "/api/v1/proxy-classes/fast", 200, "the API"],
  ["GET", "/api/v1/%zz", 200, "the API"],
  ["GET", "/apiary", 200, "a page"],
  ["GET", "/services?search=%zz", 200, "a page"],
  ["GET", "/services/%zz", 400, "percent escape"],
  ["TRACE", "/api/healthz", 501, "TRACE"],
])("%s %s gets %d from %s, with the security headers", async (method, path, status, body) => {
  expect(await send(await start(), { method, path })).toMatchObject({
    status,
    reason: STATUS_CODES[status],
    body: expect.stringContaining(body),
    headers: { "x-frame-options": "DENY", "x-content-type-options": "nosniff" },
  });
});

test("a client that offers HTTP/2 is answered, although Next listens for upgrades", async () => {
  const server = (await start()).on("upgrade", (_, socket) => socket.destroy());
  const headers = { connection: "upgrade", upgrade: "h2c" };
  expect(await send(server, { path: "/api/healthz", headers })).toMatchObject({ body: "the API" });
});

test("without a host it listens on both families, where the kernel has both", async () => {
  const hasIpv6 = Object.values(networkInterfaces())
    .flat()
    .some(({ family }) => family === "IPv6");
  const { address } = (await start({ port: 0 })).address();
  expect(hasIpv6 ? ["::"] : ["::", "0.0.0.0"]).toContain(address);
});

test("it listens on the address that is asked for, and says what to do if that is taken", async () => {
  const { address, port } = (await start()).address();
  expect(address).toBe("127.0.0.1");
  await expect(start({ host: address, port })).rejects.toThrow(/already in use.*Choose another --port/);
});
