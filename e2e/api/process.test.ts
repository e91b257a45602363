import { expect, test } from "vitest";
import { proxyClass } from "../support/builders.ts";
import { useCluster } from "../support/vitest.ts";

// The built console, as it is deployed: Next.js, the API and PGlite in one process.
const cluster = await useCluster({ operator: false });
const dataDirectory = { DATA_DIR: cluster.installation.sandbox.workspace.path("data") };
const app = await cluster.startConsole(dataDirectory);

const headers = { authorization: `Bearer ${cluster.tokenOf("admin")}`, "content-type": "application/yaml" };
const call = async (path, init) => (await fetch(`${app.url}/api/v1${path}`, { headers, ...init })).json();
const create = (name) =>
  call(`/proxy-classes/${name}`, { method: "PUT", body: JSON.stringify(proxyClass(name)) });
const authorsOf = async (name) =>
  (await call(`/proxy-classes/${name}/revisions`)).items.map(({ author }) => author);

test.each([
  ["SESSION_MINUTES", "soon"],
  ["OPERATOR_LOGIN_SERVER", "controlplane"],
  ["CLIENT_SECRET_FILE", "/does/not/exist"],
  ["KUBECONFIG", "/does/not/exist"],
  ["DATA_DIR", dataDirectory.DATA_DIR],
])("it does not start with a bad %s, and says so", async (name, value) => {
  await expect(cluster.startConsole({ [name]: value })).rejects.toThrow(
    new RegExp(`exited with 1\n.*cannot start\\. ${name}`, "s"),
  );
});

test("SIGTERM ends it cleanly with a stream open", async () => {
  await create("before-stop");
  const stream = await fetch(`${app.url}/api/trpc/live.changes`, { headers });
  const chunks = stream.body.pipeThrough(new TextDecoderStream());
  for await (const chunk of chunks.values({ preventCancel: true })) if (chunk.includes("resync")) break;

  expect(await app.program.stop()).toBe("exited with 0");
  expect(app.logs).toContain("the API has stopped");
  expect((await Array.fromAsync(chunks)).join("")).toContain("SERVICE_UNAVAILABLE");
  await app.start(dataDirectory);
  expect(await authorsOf("before-stop")).toEqual(["admin"]);
});

test("after SIGKILL it starts again at once, with all that it had acknowledged", async () => {
  expect(await create("before-kill")).toMatchObject({ revision: 1 });
  await app.kill();
  await app.start(dataDirectory);
  expect(await authorsOf("before-kill")).toEqual(["admin"]);
});
