// What the embedded database keeps through a power cut, a full volume and an upgrade.
import { hash } from "node:crypto";
import { existsSync, globSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@taildeck/api/internal/store/store";
import { Workspace } from "@taildeck/sandbox";
import { range } from "es-toolkit";
import { pino } from "pino";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { eventually } from "../support/eventually.ts";
import { canTrace, spawnStore } from "./store/process.ts";
import { oldHistory, unpackOldData } from "./store/release-0.1.0/fixture.ts";
import { readHistory } from "./store/release-0.1.0/read.ts";
import { canMount, mountVolume } from "./store/volume.ts";

const workspace = new Workspace();
afterAll(() => workspace.remove());

async function open(directory) {
  const store = await openStore({ directory }, pino({ level: "silent" }));
  onTestFinished(() => store.close());
  return store;
}

function checksumsOf(directory) {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => `${path} ${hash("sha1", readFileSync(path))}`)
    .sort();
}

describe("a power cut", () => {
  test("SQLite is set to sync every commit", async () => {
    const { database } = await open(workspace.path("settings"));
    const full = 2;
    expect(await database.run((prisma) => prisma.$queryRaw`PRAGMA synchronous`)).toEqual([
      { synchronous: full },
    ]);
  });

  test.runIf(canTrace)(
    "a trace shows each revision written and synced before it is acknowledged",
    async () => {
      const trace = workspace.path("trace");
      const options = ["-y", "-o", trace, "-e", "trace=write,pwrite64,fsync,fdatasync"];
      const store = spawnStore(workspace.path("traced"), ["strace", ...options]);
      for (const version of [1, 2, 3]) await store.call("save", version);
      await store.kill();

      const steps = readFileSync(trace, "utf8")
        .split("\n")
        .flatMap((line) => {
          if (/^pwrite64\(.*-wal>/.test(line)) return "write";
          if (/^f(data)?sync\(.*-wal>\) += 0/.test(line)) return "sync";
          return line.match(/"(acknowledged \d)/)?.[1] ?? [];
        });
      for (const version of [1, 2, 3]) {
        const at = steps.indexOf(`acknowledged ${version}`);
        expect(steps.slice(at - 2, at + 1)).toEqual(["write", "sync", `acknowledged ${version}`]);
      }
    },
  );
});

describe("a full volume", () => {
  test.runIf(canMount)(
    "takes saves while it has room set aside, then refuses them, and loses none",
    async () => {
      const directory = workspace.path("full");
      const volume = await mountVolume(directory, 32);
      let store = spawnStore(directory, volume.wrapper);
      expect(await store.call("notices")).toEqual([]);

      volume.fill();
      expect(await store.call("notices")).toMatchObject([{ reason: "DataVolumeFull" }]);
      for (const version of range(1, 13)) expect(await store.call("save", version)).toBe(version);

      let saved = 12;
      const saveUntilRefused = async () => {
        for (; saved < 100; saved++) expect(await store.call("save", saved + 1, 500_000)).toBe(saved + 1);
      };
      await expect(saveUntilRefused()).rejects.toThrow(
        "cannot write to its database (database or disk is full)",
      );
      // An edit made with kubectl cannot be refused, and gets the room that is left.
      expect(await store.call("record", ++saved)).toBe(saved);

      await store.kill();
      store = spawnStore(directory, volume.wrapper);
      expect(await store.call("count")).toEqual([saved, saved]);
      expect(await store.call("notices")).toMatchObject([
        { reason: "DatabaseUnwritable", message: expect.stringContaining("disk is full") },
      ]);

      // These find no room, and wait in memory.
      expect(await store.call("record", ++saved, 3_000_000)).toBeUndefined();
      expect(await store.call("record", ++saved)).toBeUndefined();
      volume.free();
      await eventually(async () => expect(await store.call("count")).toEqual([saved, saved]));
      expect(await store.call("notices")).toEqual([]);
      expect(await store.call("save", ++saved)).toBe(saved);
    },
  );

  test.runIf(canMount).each([
    ["full", "fill", /DATA_DIR: cannot open .*disk is full/],
    ["read-only", "makeReadOnly", /DATA_DIR: cannot open .*read-only file system/],
  ])("a first start on a %s volume names the cause", async (name, spoil, cause) => {
    const directory = workspace.path(`first-${name}`);
    const volume = await mountVolume(directory, 1);
    volume[spoil]();
    await expect(spawnStore(directory, volume.wrapper).ready).rejects.toThrow(cause);
  });
});

describe("a data folder written by release 0.1.0", () => {
  /** What someone leaves behind who deletes `taildeck.db` after a crash, to have the history copied again. */
  async function logOfAnotherDatabase() {
    await open(workspace.path("another"));
    return readFileSync(workspace.path("another/taildeck.db-wal"));
  }

  test("opens with all its history, also after a start that was killed while copying it", async () => {
    const directory = unpackOldData(workspace.path("old"));
    const original = checksumsOf(join(directory, "pglite"));
    writeFileSync(join(directory, "taildeck.db-wal"), await logOfAnotherDatabase());
    const killed = spawnStore(directory);
    // The draft is made just before PGlite starts, which takes seconds.
    await eventually(() => globSync("importing/*/taildeck.db", { cwd: directory }).length > 0);
    await killed.kill();
    expect(existsSync(join(directory, "taildeck.db"))).toBe(false);

    let store = await open(directory);
    expect(JSON.parse(await readHistory(store))).toEqual(oldHistory);
    expect(checksumsOf(join(directory, "pglite"))).toEqual(original);
    expect(existsSync(join(directory, "importing"))).toBe(false);

    await store.audit.record({ actor: "carol", action: "sign-in", outcome: "succeeded" });
    await store.close();
    store = await open(directory);
    expect(JSON.parse(await readHistory(store)).auditEntries).toMatchObject([
      ...oldHistory.auditEntries,
      { id: String(oldHistory.auditEntries.length + 1), actor: "carol" },
    ]);
  });

  test("after a rollback to it, is added to the history from before", async () => {
    const directory = workspace.path("rolled-back");
    const before = await open(directory);
    vi.setSystemTime("2020-01-01");
    onTestFinished(() => vi.useRealTimers());
    await before.audit.record({ actor: "carol", action: "sign-in", outcome: "succeeded" });
    vi.useRealTimers();
    await before.close();
    unpackOldData(directory);

    expect(JSON.parse(await readHistory(await open(directory)))).toEqual({
      ...oldHistory,
      sessions: [],
      auditEntries: [
        expect.objectContaining({ actor: "carol" }),
        ...oldHistory.auditEntries.map((entry) => ({ ...entry, id: String(Number(entry.id) + 1) })),
      ],
    });
  });

  test.runIf(canMount)("on a full volume stops the start, and opens whole once there is room", async () => {
    const directory = workspace.path("old-full");
    const volume = await mountVolume(directory, 128);
    unpackOldData(volume.inside);
    const original = checksumsOf(join(volume.inside, "pglite"));
    volume.fill();
    await expect(spawnStore(directory, volume.wrapper).ready).rejects.toThrow(
      /cannot be copied.*no space left on device.*free space/s,
    );
    expect(checksumsOf(join(volume.inside, "pglite"))).toEqual(original);

    volume.free();
    expect(await spawnStore(directory, volume.wrapper).call("count")).toEqual([
      oldHistory.revisions.length,
      oldHistory.auditEntries.length,
    ]);
  });

  test("that is damaged stops the start, and is not replaced by an empty history", async () => {
    const directory = unpackOldData(workspace.path("damaged"));
    rmSync(join(directory, "pglite/global/pg_control"));
    await expect(open(directory)).rejects.toThrow(/^DATA_DIR: .*cannot be copied.*move it away/s);
    expect(existsSync(join(directory, "taildeck.db"))).toBe(false);
  });
});
