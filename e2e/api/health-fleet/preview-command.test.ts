import { proxyClasses } from "@taildeck/reconcile/crds";
import { services } from "@taildeck/reconcile/kubernetes";
import { secretMark } from "@taildeck/sandbox";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { classWithPod, loadBalancer, proxyClass, usingClass } from "../../support/builders.ts";
import { samplesIn } from "../../support/manual.ts";
import { observe } from "../../support/operator.ts";
import { binding } from "../support/rbac.ts";
import { fromManual, run } from "./commands.ts";
import { cluster, restoreAfterwards } from "./fixture.ts";

const { workspace } = cluster.installation.sandbox;
const inZone = (zone: string) => {
  const env = [{ name: "API_TOKEN", value: `${secretMark}-${zone}` }];
  return classWithPod("zoned", { labels: { zone }, tailscaleContainer: { env } });
};

restoreAfterwards(async () => {
  await cluster.remove(services, "ci/app");
  await cluster.remove(proxyClasses, "zoned");
});

describe("taildeck preview", () => {
  test("shows what restarts, after a dry run", async () => {
    await cluster.create(inZone("a"), loadBalancer("ci/app", usingClass("zoned")));
    await observe(cluster).statefulSetOf("ci/app");
    workspace.write("proxy-classes.yaml", stringify(inZone("b")));

    const { code, stdout } = await run(fromManual("taildeck preview -f proxy-classes.yaml"));
    expect(stdout).toMatch(/^ts-app-\w+ +Service ci\/app +1 Pod +Service ci\/app$/m);
    expect(stdout).toMatch(/^- +zone: a\n\+ +zone: b$/m);
    expect(stdout).toMatch(/^- +value: <hidden value 1>\n\+ +value: <hidden value 2>$/m);
    expect(stdout).not.toContain("NoDryRun");
    expect(code).toBe(0);
  });

  test("is a pull request check under the manual's role", async () => {
    await cluster.apply(samplesIn("cli.md", "yaml").find((yaml) => yaml.includes("name: taildeck-preview")));
    await cluster.create(binding("taildeck-preview", "pipeline"));
    await cluster.untilAllowed("pipeline", "list", "proxyclasses");

    const command = fromManual("taildeck preview -f - -o markdown --fail-on-restart <proxy-classes.yaml");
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
