import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { apiOptionsOf } from "./api-options.ts";

const pod = { KUBERNETES_SERVICE_HOST: "10.96.0.1", HOSTNAME: "taildeck-console-7d4b9" };
const trial = { trial: {}, host: "127.0.0.1", port: 0 };
const shared = { trial: undefined, host: undefined, port: 3000 };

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
  ["--shared on a laptop", { shared: true }, { HOSTNAME: "laptop" }, shared],
  ["an address in HOSTNAME", {}, { ...pod, HOSTNAME: "::" }, { host: "::" }],
  [
    "flags over variables",
    { host: "::1", port: 8000, namespace: "ts", context: "dev" },
    { HOSTNAME: "0.0.0.0", OPERATOR_NAMESPACE: "other" },
    { host: "::1", port: 8000, trial: { context: "dev" }, env: { OPERATOR_NAMESPACE: "ts" } },
  ],
])("%s", (_, flags, env, expected) => {
  expect({ trial: undefined, ...apiOptionsOf(flags, env) }).toMatchObject(expected);
});
