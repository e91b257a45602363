// It leaves a Service behind.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot } from "@taildeck/sandbox/taildeck/installation";
import { secretMark } from "@taildeck/sandbox/tailnet/identifiers";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { loadBalancer, proxyClass } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { binding } from "../support/rbac.ts";
import { run, shown } from "./run.ts";
import { cluster } from "./scene.ts";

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

    const { code, stdout } = await run(shown("taildeck preview -f proxy-classes.yaml"));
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
    const { code, stdout } = await run(command, { user: "pipeline" });
    expect(stdout).toContain("**Valid. 1 proxy would change, and 1 Pod would restart.**");
    expect(stdout).toMatch(/^<stdin>:4:\d+: warning: .*\(NoDryRun\)$/m);
    expect(code).toBe(3);
  });

  test("places an error at its line", async () => {
    const input = stringify(proxyClass("zoned", { metrics: { enabled: true } }));
    const { code, stdout } = await run("taildeck preview -f - -o json", { input });
    expect(JSON.parse(stdout)).toMatchObject({ valid: false, affected: [] });
    expect(JSON.parse(stdout).errors).toContainEqual(
      expect.objectContaining({ reason: "UnknownField", line: 7 }),
    );
    expect(code).toBe(1);
  });
});
