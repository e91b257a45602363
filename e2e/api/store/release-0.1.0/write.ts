// Makes data.tar.br and history.generated.json with the code of release 0.1.0 (commit 9bed798):
//   node write.ts <a checkout of that commit, after make install>
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { pino } from "pino";
import { readHistory } from "./read.ts";

async function writeHistory(checkout: string, directory: string) {
  const { openStore } = await import(resolve(checkout, "packages/api/src/store/store.ts"));
  const store = await openStore({ directory }, pino({ level: "silent" }));
  const edit = (proxyClass, version, fields = {}) =>
    store.revisions.record({
      proxyClass,
      uid: `uid-${proxyClass}`,
      // Past the integers that a JavaScript number holds.
      resourceVersion: 2n ** 53n + BigInt(version),
      generation: version,
      yaml: `spec:\n  note: "Zoë's \\"${version}\\" 🚀\u2028"\n`,
      author: "oidc:zoë@example.com",
      source: "console",
      ...fields,
    });
  await edit("fast", 1);
  await edit("fast", 3, { author: "kubectl-patch", source: "cluster" });
  // This save was overtaken, so its audit entry has no revision and its list of fields is NULL.
  await edit("fast", 2);
  await edit("fast", 4, { restoredFrom: 1 });
  await edit("gone", 5);
  await edit("gone", 5, { deleted: true, author: "unknown", source: "cluster" });
  await store.audit.record({ actor: "007", action: "sign-in", outcome: "succeeded" });
  await store.audit.record({ actor: "bob", action: "update", outcome: "denied", proxyClass: "fast" });
  const identity = { username: "bob", groups: ["dev"], extra: {} };
  await store.sessions.start({ identity, method: "token", expiresAt: new Date("2100-01-01") });

  const at = (seconds) => new Date(Date.UTC(2100, 0, 1, 0, 0, seconds, 123));
  const web = (status) => {
    const health = { status, reason: status, message: `It is "${status}".\n`, since: at(0).toISOString() };
    return { kind: "Service", namespace: "shop", name: "web", uid: "uid-web", health };
  };
  // More transitions than are copied in one batch.
  for (let second = 0; second < 110; second++)
    await store.health.record([web(second % 2 ? "Down" : "Healthy")], at(second));
  await store.health.release(at(110));
  await store.health.record([], at(111));
  await store.health.record([web("Degraded")], at(112));

  writeFileSync(join(import.meta.dirname, "history.generated.json"), `${await readHistory(store)}\n`);
  // The folder is left as a Pod that was killed leaves it, with its newest rows only in the write-ahead log.
  process.kill(process.pid, "SIGKILL");
}

const [checkout, given] = process.argv.slice(2);
if (given) await writeHistory(checkout, given);

const directory = mkdtempSync(join(tmpdir(), "taildeck-"));
spawnSync(process.execPath, [import.meta.filename, checkout, directory], { stdio: "inherit" });
const archive = execFileSync("tar", ["-c", "--sort=name", "--numeric-owner", "-C", directory, "."], {
  maxBuffer: 2 ** 28,
});
const params = { [constants.BROTLI_PARAM_LGWIN]: 24 };
writeFileSync(join(import.meta.dirname, "data.tar.br"), brotliCompressSync(archive, { params }));
rmSync(directory, { recursive: true });
