import { secrets } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { fromManual, run } from "./commands.ts";
import { cluster, restoreAfterwards } from "./fixture.ts";

const { data: credentials } = await cluster.get(secrets, "tailscale/operator-oauth");
restoreAfterwards(() => cluster.patch(secrets, "tailscale/operator-oauth", { data: credentials }));

describe("taildeck status", () => {
  test("lists the worst first, with causes that only the tailnet knows", async () => {
    const approve = cluster.tailnet.requireApproval("svc:storefront");
    const { code, stdout } = await run(fromManual("taildeck status")).finally(approve);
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
    expect(stdout).toMatch(/\n3 Down, 6 Healthy\n$/);
    expect(code).toBe(1);
  });

  test("judges only what the filters leave", async () => {
    const { code, stdout } = await run(
      fromManual("taildeck status --namespace bank --tailnet staging -o json"),
    );
    expect(JSON.parse(stdout)).toMatchObject({
      items: [{ kind: "Service", name: "preview", health: { status: "Healthy" } }],
      notices: [],
    });
    expect(code).toBe(0);
  });

  test("says what it did not see without credentials", async () => {
    await cluster.patch(secrets, "tailscale/operator-oauth", { data: null });
    const { code, stdout } = await run("taildeck status -n shop --tailnet default");
    expect(stdout).toMatch(/^Notice: NoTailnetCredentials\n.*were not seen/m);
    expect(stdout).toMatch(/\n1 Down, 2 Unknown\n$/);
    expect(code).toBe(1);
  });

  test("has another exit code when it may not look", async () => {
    expect(await run("taildeck status", { user: "nobody" })).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("may not list deployments, configmaps"),
    });
  });
});
