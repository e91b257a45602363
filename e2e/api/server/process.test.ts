// The built console, as it is deployed: Next.js, the API and SQLite in one process.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { range } from "es-toolkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { proxyClass } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { canTrace } from "../store/process.ts";
import { unpackOldData } from "../store/release-0.1.0/fixture.ts";
import { bearer, TestApi } from "../support/api.ts";
import { cluster } from "./fixture.ts";

describe("the console's process", () => {
  const dataDirectory = { DATA_DIR: unpackOldData(cluster.installation.sandbox.workspace.path("data")) };
  const app = cluster.installation.addConsole();
  beforeAll(() => app.start(dataDirectory));
  afterAll(() => app.stop());

  const headers = { ...bearer(cluster.tokenOf("admin")), "content-type": "application/yaml" };
  const call = async (path, init) => (await fetch(`${app.url}/api/v1${path}`, { headers, ...init })).json();
  const save = (name, spec) =>
    call(`/proxy-classes/${name}`, { method: "PUT", body: JSON.stringify(proxyClass(name, spec)) });

  test("serves the history in a data folder of release 0.1.0", async () => {
    expect((await call("/proxy-classes/gone/revisions")).items).toMatchObject([
      { number: 2, action: "delete" },
      { number: 1, action: "create", author: "oidc:zoë@example.com" },
    ]);
  });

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

  test.each([
    ["/api/v1/proxy-classes/%E0%A4%A", "GET"],
    ["/api/v1/proxy-classes/%", "DELETE"],
    ["/api/trpc/%zz", "GET"],
    ["/proxy-classes/%zz", "GET"],
    ["/services/%ff/web", "GET"],
  ])("the broken percent escape in %s gets 400", async (path, method) => {
    const response = await fetch(app.url + path, { method, headers });
    expect([response.status, await response.text()]).toEqual([
      400,
      expect.stringContaining("percent escape"),
    ]);
  });

  test.each(["/proxy-classes/%25zz", "/services/%25/%25", "/proxy-group-policies/%25/%25"])(
    "the escaped percent sign in %s is only a name",
    async (path) => expect((await fetch(app.url + path)).status).toBe(200),
  );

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

  // Attaching to a process that is not one's child takes root on most systems.
  test.runIf(canTrace && process.getuid() === 0)(
    "syncs a revision to disk before it answers the save",
    async () => {
      const trace = cluster.installation.sandbox.workspace.path("console.trace");
      const calls = "trace=pwrite64,fsync,fdatasync,write,writev";
      const strace = spawn("strace", [
        "-y",
        "-s",
        "4096",
        "-e",
        calls,
        "-o",
        trace,
        "-p",
        `${app.program.pid}`,
      ]);
      await once(strace.stderr, "data");
      expect(await save("traced")).toMatchObject({ revision: 1 });
      strace.kill();
      await once(strace, "exit");

      const lines = readFileSync(trace, "utf8").split("\n");
      const answered = lines.findIndex(
        (line) => line.includes("HTTP/1.1 200 OK\\r\\n") && /^writev?\(/.test(line),
      );
      const written = lines.findIndex((line) => /^pwrite64\(\d+<.*-wal>.*name: traced/.test(line));
      const synced = lines.findIndex(
        (line, index) => index > written && /^f(data)?sync\(.*-wal>\) += 0/.test(line),
      );
      expect(written).toBeGreaterThanOrEqual(0);
      expect(synced).toBeGreaterThan(written);
      expect(answered).toBeGreaterThan(synced);
    },
  );

  test.runIf(process.platform === "linux")(
    "changes no class that it has no room to record, and says why",
    async () => {
      const limitFileSize = (bytes) =>
        execFileSync("prlimit", [`--pid=${app.program.pid}`, `--fsize=${bytes}:`]);
      const reasons = async () => (await call("/overview")).notices.map(({ reason }) => reason);
      const edited = { statefulSet: { labels: { edit: "refused" } } };
      await save("no-room");

      limitFileSize(1_000_000);
      const refusal = { code: "SERVICE_UNAVAILABLE", message: expect.stringContaining("cannot write") };
      expect(await save("no-room", edited)).toMatchObject(refusal);
      expect(await call("/proxy-classes/no-room", { method: "DELETE" })).toMatchObject(refusal);
      await eventually(async () => expect(await reasons()).toContain("DatabaseUnwritable"));
      expect((await call("/proxy-classes/no-room/revisions")).items).toHaveLength(1);

      limitFileSize("unlimited");
      await eventually(async () => expect(await reasons()).not.toContain("DatabaseUnwritable"));
      expect(await save("no-room", edited)).toMatchObject({ action: "update", revision: 2 });
    },
  );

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
