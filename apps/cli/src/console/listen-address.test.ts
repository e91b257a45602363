import { networkInterfaces } from "node:os";
import { expect, test } from "vitest";
import { consoleEnvOf } from "./environment.ts";
import { listenAddressOf } from "./listen-address.ts";

const pod = { KUBERNETES_SERVICE_HOST: "fd00::1", HOSTNAME: "taildeck-console-7d4b9" };
const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ family }) => family === "IPv6");

test("a console in a Pod listens on both families, where the kernel has both", async () => {
  const { HOSTNAME } = await listenAddressOf(consoleEnvOf({ port: "0" }, pod));
  expect(hasIpv6 ? ["::"] : ["::", "0.0.0.0"]).toContain(HOSTNAME);
});

test("an address that is asked for is kept", async () => {
  const address = await listenAddressOf(consoleEnvOf({ port: "0", host: "127.0.0.1" }, pod));
  expect(address).toEqual({ HOSTNAME: "127.0.0.1", PORT: expect.stringMatching(/^[1-9]\d+$/) });
});
