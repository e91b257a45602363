// The built console, as it is deployed: Next.js, the API and PGlite in one process.
import { range } from "es-toolkit";
import { beforeAll, describe, expect, test } from "vitest";
import { proxyClass } from "../../support/builders.ts";
import { TestApi } from "../support/api.ts";
import { cluster } from "./scene.ts";

describe("the console's process", () => {
  const dataDirectory = { DATA_DIR: cluster.installation.sandbox.workspace.path("data") };
  const app = cluster.installation.addConsole();
  beforeAll(() => app.start(dataDirectory));

  const headers = { authorization: `Bearer ${cluster.tokenOf("admin")}`, "content-type": "application/yaml" };
  const call = async (path, init) => (await fetch(`${app.url}/api/v1${path}`, { headers, ...init })).json();
  const save = (name, spec) =>
    call(`/proxy-classes/${name}`, { method: "PUT", body: JSON.stringify(proxyClass(name, spec)) });

  test.each([
    ["SESSION_MINUTES", "soon"],
    ["OPERATOR_LOGIN_SERVER", "controlplane"],
    ["CLIENT_SECRET_FILE", "/does/not/exist"],
  ])("a bad %s is named", async (name, value) => {
    await expect(new TestApi(cluster, { [name]: value }).start()).rejects.toThrow(new RegExp(`^${name}`));
  });

  test.each([
    ["KUBECONFIG", "/does/not/exist"],
    ["DATA_DIR", dataDirectory.DATA_DIR],
  ])("does not start with a bad %s, and says so", async (name, value) => {
    await expect(cluster.startConsole({ [name]: value })).rejects.toThrow(
      new RegExp(`exited with 1\n.*cannot start\\. ${name}`, "s"),
    );
  });

  test("ends cleanly on SIGTERM with a stream open", async () => {
    await save("before-stop");
    const stream = await fetch(`${app.url}/api/trpc/live.changes`, { headers });
    const chunks = stream.body.pipeThrough(new TextDecoderStream());
    for await (const chunk of chunks.values({ preventCancel: true })) if (chunk.includes("resync")) break;

    expect(await app.program.stop()).toBe("exited with 0");
    expect(JSON.parse(app.program.lastLines(1))).toMatchObject({ level: "info", msg: "the API has stopped" });
    expect((await Array.fromAsync(chunks)).join("")).toContain("SERVICE_UNAVAILABLE");
    await app.start(dataDirectory);
    expect((await call("/proxy-classes/before-stop/revisions")).items).toMatchObject([{ author: "admin" }]);
  });

  test("after SIGKILL amid saves, opens with every revision that it had acknowledged", async () => {
    const acknowledged = [];
    // The others are in the middle of a save when one of them pulls the plug.
    const keepSaving = async (name) => {
      for (let edit = 0; ; edit++) {
        const saved = await save(name, { statefulSet: { labels: { edit: `no-${edit}` } } }).catch(() => {});
        if (!saved) return;
        expect(saved).toMatchObject({ revision: edit + 1 });
        if (acknowledged.push({ name, edit }) === 12) await app.kill();
      }
    };
    await Promise.all(range(4).map((writer) => keepSaving(`writer-${writer}`)));
    expect(await app.program.exited).toBe("exited with SIGKILL");

    await app.start(dataDirectory);
    for (const { name, edit } of acknowledged) {
      expect(await call(`/proxy-classes/${name}/revisions/${edit + 1}`)).toMatchObject({
        author: "admin",
        yaml: expect.stringContaining(`edit: no-${edit}\n`),
      });
    }
    expect(await save("after-kill")).toMatchObject({ revision: 1 });
  });
});
