// `taildeck status`, `preview` and `takeover` as the manual shows them, on the fleet of health-fleet.test.ts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deployments, secrets } from "@taildeck/reconcile/kubernetes/resources";
import { repositoryRoot } from "@taildeck/sandbox/taildeck/installation";
import { secretMark } from "@taildeck/sandbox/tailnet/identifiers";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { loadBalancer, proxyClass, secret, workload } from "../support/builders.ts";
import type { Cluster } from "../support/cluster.ts";
import { shell, shownIn } from "../support/command-line.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { binding } from "./support/rbac.ts";

const shown = (command: string) => shownIn("cli.md", command);

/** Also checks that the command stores nothing and shows no secret. */
async function run(cluster: Cluster, command: string, { user = "root", input = "" } = {}) {
  const mark = cluster.mark();
  const outcome = await shell(cluster, command, { user, input });
  const writes = cluster.controlPlane.audit.read().slice(mark.kube);
  expect(writes.filter((write) => write.user === user && !write.dryRun)).toEqual([]);
  expect(outcome.stdout + outcome.stderr).not.toContain(secretMark);
  return outcome;
}

export function describeStatus(cluster: Cluster): void {
  describe("taildeck status", () => {
    test("lists the worst first, with causes that only the tailnet knows", async () => {
      const approve = cluster.tailnet.requireApproval("svc:storefront");
      const { code, stdout } = await run(cluster, shown("taildeck status")).finally(approve);
      expect(
        stdout
          .split("\n")
          .slice(0, 5)
          .map((line) => line.split(/ +/).join(" ")),
      ).toEqual([
        "KIND NAMESPACE NAME TAILNET READY STATUS REASON",
        expect.stringMatching(/^Service bank empty \(default\) .* Down NoReadyEndpoints$/),
        expect.stringMatching(/^Service shop copy \(default\) .* Down DuplicateHostname$/),
        "Service shop web (default) 0/2 Down HostNotApproved",
        "ProxyGroup - edge (default) 2/2 Healthy",
      ]);
      expect(stdout).toMatch(/^Service shop\/web is Down\n {2}.*not approved.*\n {2}Fix: Approve the hosts/m);
      expect(stdout).toMatch(/\n3 Down, 7 Healthy\n$/);
      expect(code).toBe(1);
    });

    test("judges only what the filters leave", async () => {
      const { code, stdout } = await run(
        cluster,
        shown("taildeck status --namespace bank --tailnet staging -o json"),
      );
      expect(JSON.parse(stdout)).toMatchObject({
        items: [{ kind: "Service", name: "preview", health: { status: "Healthy" } }],
        notices: [],
      });
      expect(code).toBe(0);
    });

    test("says what it did not see without credentials", async () => {
      const { data } = await cluster.get(secrets, "tailscale/operator-oauth");
      await cluster.patch(secrets, "tailscale/operator-oauth", { data: null });
      const { code, stdout } = await run(cluster, "taildeck status -n shop --tailnet default").finally(() =>
        cluster.patch(secrets, "tailscale/operator-oauth", { data }),
      );
      expect(stdout).toMatch(/^Notice: NoTailnetCredentials\n.*were not seen/m);
      expect(stdout).toMatch(/\n1 Down, 3 Unknown\n$/);
      expect(code).toBe(1);
    });

    test("has another exit code when it may not look", async () => {
      expect(await run(cluster, "taildeck status", { user: "nobody" })).toEqual({
        code: 2,
        stdout: "",
        stderr: expect.stringContaining("may not list deployments, configmaps"),
      });
    });
  });
}

export function describeTakeover(cluster: Cluster): void {
  // Taildeck made these proxies; the Deployment only describes an official operator. e2e/interop runs a real one.
  test("taildeck takeover finds the ID in the tailnet, and each Pod that another setting restarts", async () => {
    const official = workload("tailscale/operator", {
      replicas: 0,
      image: "tailscale/k8s-operator:v1.102.3",
    });
    const env = {
      PROXY_IMAGE: "tailscale/tailscale:v1.102.3",
      OPERATOR_LOGIN_SERVER: cluster.tailnets.url,
      CLIENT_ID_FILE: "/oauth/client_id",
      CLIENT_SECRET_FILE: "/oauth/client_secret",
      APISERVER_PROXY: "true",
    };
    const pod = official.spec.template.spec;
    pod.volumes = [{ name: "oauth", secret: { secretName: "operator-oauth" } }];
    Object.assign(pod.containers[0], {
      env: Object.entries(env).map(([name, value]) => ({ name, value })),
      envFrom: [{ secretRef: { name: "settings" } }],
      volumeMounts: [{ name: "oauth", mountPath: "/oauth" }],
    });
    await cluster.create(official, secret("tailscale/settings", { PROXY_PRIORITY_CLASS_NAME: secretMark }));

    const command = shown("taildeck takeover --image registry.example.com/taildeck:0.1.0");
    const { code, stdout } = await run(cluster, command).finally(() =>
      cluster.delete(deployments, "tailscale/operator"),
    );
    expect(stdout).toContain(`Operator ID: ${cluster.installation.operatorId}, from the owner annotations`);
    expect(stdout.match(/^- \S+: changes .*/gm)).toEqual([
      expect.stringMatching(/^- ts-admin-\w+-0: changes spec.priorityClassName$/),
      expect.stringMatching(/^- ts-mainframe-\w+-0: changes spec.priorityClassName$/),
    ]);
    expect(stdout).toContain("Not ready: 2 Pods would restart; Taildeck lacks 1 feature in use.");
    expect(stdout).toContain(`install taildeck ${join(repositoryRoot, "deploy/chart")} `);
    expect(code).toBe(1);
  });
}

/** It leaves a Service behind. */
export function describePreview(cluster: Cluster): void {
  const { workspace } = cluster.installation.sandbox;
  const inZone = (zone: string) => {
    const env = [{ name: "API_TOKEN", value: `${secretMark}-${zone}` }];
    return proxyClass("zoned", { statefulSet: { pod: { labels: { zone }, tailscaleContainer: { env } } } });
  };

  describe("taildeck preview", () => {
    test("shows what restarts, after a dry run", async () => {
      await cluster.create(
        inZone("a"),
        loadBalancer("ci/app", { labels: { "tailscale.com/proxy-class": "zoned" } }),
      );
      await observe(cluster).statefulSetOf("ci/app");
      workspace.write("proxy-classes.yaml", stringify(inZone("b")));

      const { code, stdout } = await run(cluster, shown("taildeck preview -f proxy-classes.yaml"));
      expect(stdout).toMatch(/^ts-app-\w+ +Service ci\/app +1 Pod +Service ci\/app$/m);
      expect(stdout).toMatch(/^- +zone: a\n\+ +zone: b$/m);
      expect(stdout).toMatch(/^- +value: <hidden value 1>\n\+ +value: <hidden value 2>$/m);
      expect(stdout).not.toContain("NoDryRun");
      expect(code).toBe(0);
    });

    test("is a pull request check under the manual's role", async () => {
      const manual = readFileSync(join(repositoryRoot, "docs/cli.md"), "utf8");
      await cluster.apply(manual.match(/```yaml\n([^`]*name: taildeck-preview[^`]*)```/)[1]);
      await cluster.create(binding("taildeck-preview", "pipeline"));
      await eventually(() => cluster.kubectl("auth", "can-i", "list", "proxyclasses", "--as=pipeline"));

      const command = shown("taildeck preview -f - -o markdown --fail-on-restart <proxy-classes.yaml");
      const { code, stdout } = await run(cluster, command, { user: "pipeline" });
      expect(stdout).toContain("**Valid. 1 proxy would change, and 1 Pod would restart.**");
      expect(stdout).toMatch(/^<stdin>:4:\d+: warning: .*\(NoDryRun\)$/m);
      expect(code).toBe(3);
    });

    test("places an error at its line", async () => {
      const input = stringify(proxyClass("zoned", { metrics: { enabled: true } }));
      const { code, stdout } = await run(cluster, "taildeck preview -f - -o json", { input });
      expect(JSON.parse(stdout)).toMatchObject({ valid: false, affected: [] });
      expect(JSON.parse(stdout).errors).toContainEqual(
        expect.objectContaining({ reason: "UnknownField", line: 7 }),
      );
      expect(code).toBe(1);
    });
  });
}
