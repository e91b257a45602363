import { proxyClasses } from "@taildeck/reconcile/crds";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { classWithPod, proxyClass } from "../../support/builders.ts";
import { admin, api, cluster, expectHistory, inZone, save, whenReady } from "./fixture.ts";

describe("history", () => {
  const applyAs = (manager, yaml) =>
    cluster.controlPlane.kubectl(
      ["apply", "--server-side", "--force-conflicts", `--field-manager=${manager}`, "--filename=-"],
      yaml,
    );

  test("edits made elsewhere are recorded under their field manager", async () => {
    await applyAs("argocd-controller", inZone("git", "a"));
    await whenReady("git");
    await cluster.kubectl("label", "proxyclass", "git", "team=net");
    await applyAs("hotfix", inZone("git", "b"));
    await cluster.kubectl("label", "proxyclass", "git", "team-");
    await cluster.kubectl("delete", "proxyclass", "git");
    await expectHistory("git", [
      "create by argocd-controller",
      "update by kubectl-label",
      "update by hotfix",
      "update by unknown",
      "delete by unknown",
    ]);
    const { items } = await admin.audit.list.query({ proxyClass: "git", actor: "kubectl-label" });
    expect(items).toMatchObject([
      { source: "cluster", revision: 2, changedFields: ["metadata.labels.team"] },
    ]);
  });

  test("the log tells a creation from an edit of labels, which leaves the generation alone", async () => {
    const labelled = proxyClass("logged");
    await save("logged", stringify(labelled));
    labelled.metadata.labels = { team: "net" };
    await save("logged", stringify(labelled));
    expect(api.entries.filter((entry) => entry.proxyClass === "logged").map(({ action }) => action)).toEqual([
      "create",
      "update",
    ]);
  });

  test("what happened while no console ran is recorded at the next start", async () => {
    for (const name of ["edited", "removed", "untouched"]) await save(name, inZone(name, "a"));
    await api.stop();
    await applyAs("night-shift", inZone("edited", "b"));
    await cluster.kubectl("delete", "proxyclass", "removed");
    await api.start();
    await expectHistory("edited", ["create by admin", "update by night-shift"]);
    await expectHistory("removed", ["create by admin", "delete by unknown"]);
    await expectHistory("untouched", ["create by admin"]);
  });

  test("a revision holds no secret value, and a rollback keeps the live one", async () => {
    const withKey = (zone, value) =>
      stringify(
        classWithPod("keyed", {
          labels: { zone },
          tailscaleContainer: { env: [{ name: "API_KEY", value }] },
        }),
      );
    await save("keyed", withKey("a", "first-key"));
    await save("keyed", withKey("b", "second-key"));
    expect((await admin.revisions.get.query({ name: "keyed", number: 1 })).yaml).not.toContain("first-key");
    expect((await admin.revisions.rollback.mutate({ name: "keyed", number: 1 })).keptValues).toEqual([
      "API_KEY",
    ]);
    expect((await cluster.get(proxyClasses, "keyed")).spec).toEqual(parse(withKey("a", "second-key")).spec);

    await admin.proxyClasses.delete.mutate({ name: "keyed" });
    await cluster.gone(proxyClasses, "keyed");
    await expect(admin.revisions.rollback.mutate({ name: "keyed", number: 1 })).rejects.toThrow(
      "Enter it again",
    );
  });

  test("a rollback asks for a hidden value that has changed, and for no other", async () => {
    const withProxy = (zone, host) => {
      const env = [
        { name: "HTTPS_PROXY", value: `http://ada:hunter2@${host}` },
        { name: "PROXY_BYPASS", value: host },
      ];
      return stringify(classWithPod("proxied", { labels: { zone }, tailscaleContainer: { env } }));
    };
    const rollBack = (body) => api.rest("admin", "POST", "/proxy-classes/proxied/revisions/1/rollback", body);
    await save("proxied", withProxy("a", "proxy"));
    await save("proxied", withProxy("b", "proxy"));
    expect((await rollBack()).body).toMatchObject({ action: "update", keptValues: [] });

    await save("proxied", withProxy("b", "typo"));
    expect(await rollBack()).toMatchObject({
      status: 422,
      body: { message: expect.stringContaining("HTTPS_PROXY") },
    });
    const { missingValues } = await admin.revisions.get.query({ name: "proxied", number: 1 });
    expect(missingValues).toMatchObject([{ name: "HTTPS_PROXY" }]);
    await rollBack({ values: { [missingValues[0].path]: "http://ada:hunter2@proxy" } });
    expect((await cluster.get(proxyClasses, "proxied")).spec).toEqual(parse(withProxy("a", "proxy")).spec);
    expect(api.logs).not.toContain("hunter2");
  });

  test("a deleted class is listed until it is back", async () => {
    const deleted = async () => (await admin.revisions.deleted.query({})).items.map(({ name }) => name);
    await save("mourned", inZone("mourned", "a"));
    await admin.proxyClasses.delete.mutate({ name: "mourned" });
    expect((await deleted())[0]).toBe("mourned");
    expect((await api.rest("nobody", "GET", "/deleted-proxy-classes")).status).toBe(403);
    await admin.revisions.rollback.mutate({ name: "mourned", number: 2 });
    expect(await deleted()).not.toContain("mourned");
  });

  test("an export is clean, and a save keeps kubectl's own record", async () => {
    const tracked = parse(inZone("tidy", "a"));
    tracked.metadata.annotations = { "argocd.argoproj.io/tracking-id": "app:tailscale.com/ProxyClass:/tidy" };
    await cluster.apply(stringify(tracked));
    expect((await whenReady("tidy")).gitOps).toBe("Argo CD");
    const { filename, yaml } = await admin.proxyClasses.export.query({ name: "tidy" });
    expect([filename, parse(yaml)]).toEqual(["tidy.yaml", parse(inZone("tidy", "a"))]);
    await save("tidy", yaml);
    const { annotations } = (await cluster.get(proxyClasses, "tidy")).metadata;
    expect(Object.keys(annotations)).toEqual(["kubectl.kubernetes.io/last-applied-configuration"]);
  });
});
