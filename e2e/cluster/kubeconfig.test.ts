// Each kubeconfig is given to kubectl and to our client, and one server on loopback records what each of them sends.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { createServer as createPlainServer } from "node:http";
import { createServer } from "node:https";
import { promisify } from "node:util";
import { KubeClient, loadKubeConfig } from "@taildeck/kube";
import { Workspace } from "@taildeck/sandbox";
import { pickBy } from "es-toolkit";
import { generate } from "selfsigned";
import { afterAll, afterEach, expect, onTestFinished, test, vi } from "vitest";
import { stringify } from "yaml";

const workspace = new Workspace();
const { cert, private: key } = await generate([{ name: "commonName", value: "someone" }], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
});

function echo({ headersDistinct, socket }, response) {
  const headers = pickBy({ ...headersDistinct }, (_, name) => /^(authorization|impersonate-)/.test(name));
  response.statusCode = headers.authorization?.[0] === "Bearer refused" ? 401 : 200;
  response.end(JSON.stringify({ ...headers, certificate: socket.getPeerCertificate?.().subject?.CN }));
}

const servers = [
  createServer({ cert, key, requestCert: true, rejectUnauthorized: false }, echo),
  createPlainServer(echo),
];
await Promise.all(servers.map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
const [address, plainAddress] = servers.map((server) => `127.0.0.1:${server.address().port}`);
afterEach(() => vi.unstubAllEnvs());
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
  return workspace.remove();
});

workspace.write("cert.pem", cert);
workspace.write("key.pem", key);
workspace.write("token", "from-file\n");
mkdirSync(workspace.path("bin"));
const execInfo = workspace.path("exec-info");
chmodSync(
  workspace.write(
    "bin/plugin",
    `#!/bin/sh\nprintf %s "$KUBERNETES_EXEC_INFO" >${execInfo}\ncat - "$REPLY_FILE"\n`,
  ),
  0o755,
);

const apiVersion = "client.authentication.k8s.io/v1";
const replyWith = (name, status) =>
  workspace.write(name, JSON.stringify({ apiVersion, kind: "ExecCredential", status }));
const plugin = (reply, more = {}) => ({
  exec: {
    apiVersion,
    command: "./bin/plugin",
    interactiveMode: "IfAvailable",
    env: [{ name: "REPLY_FILE", value: reply }],
    ...more,
  },
});
const tokenReply = replyWith("token-reply", { token: "from-plugin" });
const certificateReply = replyWith("certificate-reply", { clientCertificateData: cert, clientKeyData: key });

const config = (user = { token: "first" }, cluster = {}) => ({
  "current-context": "main",
  clusters: [
    {
      name: "main",
      cluster: { server: `https://${address}`, "certificate-authority": "cert.pem", ...cluster },
    },
  ],
  users: [{ name: "main", user }],
  contexts: [{ name: "main", context: { cluster: "main", user: "main" } }],
});
const withMore = (list, ...entries) => ({ ...config(), [list]: [...entries, ...config()[list]] });
const missing = undefined;

function useFiles(files) {
  const paths = files.map((file, at) =>
    file === missing
      ? workspace.path("missing")
      : workspace.write(`config-${at}`, typeof file === "string" ? file : stringify(file)),
  );
  vi.stubEnv("KUBECONFIG", paths.join(":"));
  vi.stubEnv("KUBERNETES_SERVICE_HOST", undefined);
}

async function viaKubectl(context) {
  const { PATH, KUBECONFIG } = process.env;
  const args = ["get", "--raw", "/echo", ...(context ? ["--context", context] : [])];
  const { stdout } = await promisify(execFile)("kubectl", args, {
    env: { PATH, KUBECONFIG, HOME: workspace.directory },
  });
  return JSON.parse(stdout);
}

function clientFor(context) {
  const client = new KubeClient(loadKubeConfig(context), "test");
  onTestFinished(() => client.close());
  return client;
}

/** What the server saw, and what the plugin was told if it ran. */
async function outcomeOf(send) {
  rmSync(execInfo, { force: true });
  const sent = await send();
  return { sent, toldPlugin: existsSync(execInfo) && JSON.parse(readFileSync(execInfo, "utf8")) };
}

const extensions = [{ name: "client.authentication.k8s.io/exec", extension: { audience: "lab" } }];
const other = {
  "current-context": "other",
  contexts: [{ name: "other", context: { cluster: "main", user: "other" } }],
  users: [{ name: "other", user: { token: "other" } }],
};

test.each([
  ["one name in two files", [config(), config({ token: "second", as: "root" })]],
  ["the same file twice", [config(), config()]],
  ["two current contexts", [other, config()]],
  ["no current context in the first file", [{ ...other, "current-context": "" }, config()]],
  ["a missing file", [missing, config()]],
  ["empty files", ["", "# nothing yet\n", "clusters: null\nusers:\n", config()]],
  [
    "a BOM, CRLF and a second document",
    [`\ufeff${stringify(config())}---\nusers: []\n`.replaceAll("\n", "\r\n")],
  ],
  ["a merge key", [stringify(config()).replace("token: first", "<<: {token: merged}")]],
  [
    "stale contexts",
    [
      withMore(
        "contexts",
        { name: "a", context: { cluster: "gone" } },
        { name: "b", context: { cluster: "" } },
        { name: "c" },
      ),
    ],
  ],
  ["a cluster without a server", [withMore("clusters", { name: "old", cluster: {} })]],
  ["another user's missing files", [withMore("users", { name: "old", user: { tokenFile: "/missing" } })]],
  ["a stale current context, and another chosen", [{ ...config(), "current-context": "gone" }], "main"],
  ["tokenFile", [config({ tokenFile: "token" })]],
  ["token and tokenFile", [config({ token: "inline", tokenFile: "token" })]],
  ["token and a missing tokenFile", [config({ token: "inline", tokenFile: "missing" })]],
  ["a client certificate", [config({ "client-certificate": "cert.pem", "client-key-data": btoa(key) })]],
  ["a password", [config({ username: "ada", password: "secret" })]],
  [
    "impersonation",
    [
      config({
        token: "a",
        as: "ada",
        "as-uid": "1",
        "as-groups": ["ops", "a, b"],
        "as-user-extra": { "example.com/scope": ["read", "write"] },
      }),
    ],
  ],
  ["a plugin", [config(plugin(tokenReply))]],
  ["a plugin that gives a certificate", [config(plugin(certificateReply))]],
  [
    "a plugin with provideClusterInfo",
    [config(plugin(tokenReply, { provideClusterInfo: true }), { extensions })],
  ],
  ["a plugin beside a token", [config({ token: "inline", ...plugin(tokenReply) })]],
  ["plain HTTP", [config({ token: "kept-back", as: "ada" }, { server: `http://${plainAddress}` })]],
  ["a server without a scheme or user", [{ ...config({}, { server: plainAddress }), users: [] }]],
])("with %s, the client does as kubectl does", async (_, files, context) => {
  useFiles(files);
  const expected = await outcomeOf(() => viaKubectl(context));
  expect(await outcomeOf(() => clientFor(context).getPath("/echo"))).toEqual(expected);
});

test.each([
  [[{ ...config(), "current-context": "gone" }], 'there is no context "gone"'],
  [[withMore("users", { name: "main", user: {} })], 'two users have the name "main"'],
  [[config({ token: "a", "as-groups": ["ops"] })], 'needs "as" too'],
  [[config({ token: ["s3cret"] })], "users.0.user.token has the wrong type"],
  [["users: [{token: s3cret"], "cannot read the kubeconfig"],
  [[config(plugin(tokenReply, { command: "./absent", installHint: "Ask ops for it." }))], "Ask ops for it."],
  [[config(plugin(workspace.write("bad-reply", "s3cret")))], "printed no ExecCredential"],
])("what kubectl refuses is refused with its cause and without its secrets (%#)", async (files, cause) => {
  useFiles(files);
  await expect(viaKubectl()).rejects.toThrow();
  const { message } = await Promise.try(() => clientFor().getPath("/echo")).catch((error) => error);
  expect(message).toContain(cause);
  expect(message).not.toContain("s3cret");
});

test("a plugin runs again once its token is refused", async () => {
  useFiles([config(plugin(replyWith("changing-reply", { token: "refused" })))]);
  const client = clientFor();
  await expect(client.getPath("/echo")).rejects.toMatchObject({ status: 401 });
  replyWith("changing-reply", { token: "renewed" });
  expect(await client.getPath("/echo")).toEqual({ authorization: ["Bearer renewed"] });
});
