import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { loadKubeConfig } from "./connection.ts";

const directory = mkdtempSync(join(tmpdir(), "taildeck-kubeconfigs-"));
afterAll(() => {
  vi.unstubAllEnvs();
  rmSync(directory, { recursive: true });
});

function kubeconfig(name, isCurrent = true) {
  const config = {
    clusters: [{ name, cluster: { server: `https://${name}.example.com` } }],
    users: [{ name, user: { token: name } }],
    contexts: [{ name, context: { cluster: name, user: name } }],
    "current-context": isCurrent ? name : "",
  };
  writeFileSync(join(directory, name), JSON.stringify(config));
  return join(directory, name);
}

test.each([
  [[kubeconfig("staging"), kubeconfig("production")], "staging"],
  [[kubeconfig("idle", false), kubeconfig("staging"), kubeconfig("production")], "staging"],
])("of several kubeconfigs, the first current context wins, as with kubectl (%#)", (files, expected) => {
  vi.stubEnv("KUBECONFIG", files.join(delimiter));
  expect(loadKubeConfig().getCurrentCluster().name).toBe(expected);
});
