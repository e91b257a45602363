import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { consoleEnvOf } from "./environment.ts";

const pod = { KUBERNETES_SERVICE_HOST: "10.96.0.1", HOSTNAME: "taildeck-console-7d4b9" };
const trial = { CONSOLE_TRIAL: "true", HOSTNAME: "127.0.0.1", PORT: "0" };
const shared = { CONSOLE_TRIAL: undefined, HOSTNAME: undefined, PORT: "3000", DATA_DIR: resolve(".data") };

const home = mkdtempSync(join(tmpdir(), "taildeck-home-"));
mkdirSync(join(home, ".kube"));
writeFileSync(join(home, ".kube/config"), "");
afterAll(() => rmSync(home, { recursive: true }));

test.each([
  ["a Pod with a kubeconfig at home", {}, { ...pod, HOME: home }, trial],
  ["a Pod whose home has none", {}, { ...pod, HOME: join(home, "other") }, shared],
  ["a laptop", {}, { HOSTNAME: "laptop" }, trial],
  ["a Pod", {}, pod, shared],
  ["a Pod that is someone's workstation", {}, { ...pod, KUBECONFIG: "/home/a/config" }, trial],
  ["--shared, whatever the environment says", { shared: true }, { CONSOLE_TRIAL: "true" }, shared],
  ["an address in HOSTNAME", {}, { ...pod, HOSTNAME: "::" }, { HOSTNAME: "::" }],
  [
    "flags over variables",
    { host: "::1", port: "8000", namespace: "ts" },
    { HOSTNAME: "0.0.0.0", OPERATOR_NAMESPACE: "other" },
    { HOSTNAME: "::1", PORT: "8000", OPERATOR_NAMESPACE: "ts" },
  ],
  [
    "relative paths",
    {},
    { KUBECONFIG: "a::/b", CLIENT_ID_FILE: "id", DATA_DIR: "data" },
    { KUBECONFIG: `${resolve("a")}:/b`, CLIENT_ID_FILE: resolve("id"), DATA_DIR: resolve("data") },
  ],
])("%s", (_, options, env, expected) => {
  expect(consoleEnvOf(options, env)).toMatchObject(expected);
});

test.each([
  [{ host: "0.0.0.0" }, {}],
  [{ host: "::" }, {}],
  [{ host: "" }, {}],
  [{ host: "127.0.0.1.example.com" }, {}],
  [{}, { HOSTNAME: "192.0.2.7" }],
])("the trial refuses to listen with %j and %j", (options, env) => {
  expect(() => consoleEnvOf(options, env)).toThrow("listens only on loopback");
});
