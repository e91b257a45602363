import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseEnv } from "node:util";
import { repositoryRoot } from "@taildeck/sandbox";
import { expect, test } from "vitest";
import { eventually } from "../support/eventually.ts";
import { useFolder } from "../support/folder.ts";

const folder = useFolder();

/** Node and npm, but neither pnpm nor the Kubernetes programs that lie beside them. */
function newUser() {
  const [tools, bin] = [dirname(process.execPath), join(folder.path, "bin")];
  mkdirSync(bin);
  for (const name of ["node", "npm"]) symlinkSync(join(tools, name), join(bin, name));
  const others = process.env.PATH.split(delimiter).filter((directory) => !directory.includes("/.tools/"));
  return { PATH: [bin, ...others].join(delimiter), XDG_CACHE_HOME: join(folder.path, "cache") };
}

test("an install from Git gives a demo that fetches its programs, publishes a Service and serves the console", async () => {
  const user = newUser();
  await folder.run("npm", ["install", `git+${pathToFileURL(repositoryRoot)}`], user);

  const demo = folder.start(folder.taildeck, ["demo"], user);
  await demo.prints("Ctrl-C stops");
  expect(demo.output).toContain("Installing etcd");
  await folder.run("sh", ["-ec", demo.output.match(/^ {2}set -a.*\n.*/m)[0]], user);

  const env = parseEnv(readFileSync(join(folder.path, ".demo/env"), "utf8"));
  const headers = { authorization: `Bearer ${env.VIEWER_TOKEN}` };
  await eventually(async () => {
    const reply = await fetch(`${env.CONSOLE_URL}/api/v1/services?namespace=default`, { headers });
    expect((await reply.json()).items).toMatchObject([{ name: "hello", health: { status: "Healthy" } }]);
  });
  const page = await (await fetch(`${env.CONSOLE_URL}/sign-in`)).text();
  expect((await fetch(env.CONSOLE_URL + page.match(/\/_next\/static\/[^"]+\.js/)[0])).status).toBe(200);
});
