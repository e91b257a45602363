import { join } from "node:path";
import { deployments, secrets } from "@taildeck/reconcile/internal/kubernetes/resources";
import { repositoryRoot, secretMark } from "@taildeck/sandbox";
import { expect, test } from "vitest";
import { secret } from "../../support/builders.ts";
import { fromManual, run } from "./commands.ts";
import { cluster, officialDeployment, restoreAfterwards } from "./fixture.ts";

restoreAfterwards(async () => {
  await cluster.remove(deployments, "tailscale/operator");
  await cluster.remove(secrets, "tailscale/settings");
});

// Taildeck made these proxies; the Deployment only describes an official operator. e2e/interop runs a real one.
test("taildeck takeover finds the ID in the tailnet, and each Pod that another setting restarts", async () => {
  const env = {
    PROXY_IMAGE: "docker.io/tailscale/tailscale:v1.102.3",
    CLIENT_ID_FILE: "/oauth/client_id",
    CLIENT_SECRET_FILE: "/oauth/client_secret",
    APISERVER_PROXY: "true",
  };
  const official = officialDeployment(env, {
    envFrom: [{ secretRef: { name: "settings" } }],
    volumeMounts: [{ name: "oauth", mountPath: "/oauth" }],
  });
  official.spec.template.spec.volumes = [{ name: "oauth", secret: { secretName: "operator-oauth" } }];
  await cluster.create(official, secret("tailscale/settings", { PROXY_PRIORITY_CLASS_NAME: secretMark }));

  const command = fromManual("taildeck takeover --image registry.example.com/taildeck:0.2.0");
  const { code, stdout } = await run(command);
  expect(stdout).toContain(`Operator ID: ${cluster.installation.operatorId}, from the owner annotations`);
  expect(stdout.match(/^- \S+: changes .*/gm)).toEqual([
    expect.stringMatching(/^- ts-admin-\w+-0: changes spec.priorityClassName$/),
    expect.stringMatching(/^- ts-mainframe-\w+-0: changes spec.priorityClassName$/),
  ]);
  expect(stdout).toContain("Not ready: 2 Pods would restart; Taildeck lacks 1 feature in use.");
  expect(stdout).toContain(`install taildeck ${join(repositoryRoot, "deploy/chart")} `);
  expect(code).toBe(1);
});
