import { appRouter } from "@taildeck/api/internal/routers/app";
import { countBy } from "es-toolkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { proxyClass } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { bearer } from "../support/api.ts";
import { openStream } from "../support/stream.ts";
import { cluster, serviceAccountToken, useOwnApi } from "./fixture.ts";

const api = await useOwnApi();

const { body: openApi } = await api.rest({}, "GET", "/openapi.json");

const classYaml = (name) => JSON.stringify(proxyClass(name));

describe("the surface", () => {
  const operations = Object.entries(openApi.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId }]) => [method.toUpperCase(), path, operationId]),
  );
  const open = ["session-methods", "session-signIn", "session-signOut"];

  test("every procedure is also REST", () => {
    const procedures = Object.keys(appRouter._def.procedures);
    expect(operations.map(([, , id]) => id.replace("-", ".")).sort()).toEqual(procedures.sort());
  });

  test.each(operations.filter(([, , id]) => !open.includes(id)))(
    "%s %s needs a caller",
    async (method, path) => {
      const { status, headers, body } = await api.rest({}, method, path.replaceAll(/\{\w+\}/g, "1"));
      expect([status, headers.get("www-authenticate"), body.code]).toEqual([401, "Bearer", "UNAUTHORIZED"]);
    },
  );

  test("so does the stream over tRPC", async () => {
    expect(await openStream(api.as({}))).toMatchObject({ events: [], endedBy: "UNAUTHORIZED" });
  });

  test.each(["(default)", "%28default%29"])("the default tailnet is found as %s", async (name) => {
    expect((await api.rest("admin", "GET", `/tailnets/${name}`)).body).toMatchObject({ name: "(default)" });
  });

  const preview = ["admin", "POST", "/proxy-classes/preview"];
  const typed = (type) => [{ ...api.headersOf("admin"), "content-type": type }, ...preview.slice(1)];
  test.each([
    ["a limit that is no number", ["admin", "GET", "/services?limit=many"], 400, /^limit: /],
    ["a made-up cursor", ["admin", "GET", "/audit?cursor=abc"], 400, /^cursor: /],
    ["a NUL in a filter", ["admin", "GET", "/audit?actor=%00"], 400, /^actor: /],
    [
      "a name that is none",
      ["admin", "GET", "/proxy-classes/a%2Fb"],
      400,
      /^name: must be a Kubernetes name/,
    ],
    ["a revision out of range", ["admin", "GET", "/proxy-classes/a/revisions/99999999999"], 400, /^number: /],
    ["an unknown route", ["admin", "GET", "/nothing"], 404, /openapi\.json/],
    ...["constructor", "__proto__", "toString"].map((name) => [
      `the parameter ${name}`,
      ["admin", "GET", `/services?${name}=1`],
      400,
      new RegExp(`^${name}: `),
    ]),
    ...["/services/shop/%E0%A4%A", "/tailnets/%", "/%zz"].map((path) => [
      `the path ${path}`,
      ["admin", "GET", path],
      400,
      /percent escape/,
    ]),
    ["a body that is no object", [...preview, '"kind: ProxyClass"'], 400, /JSON object/],
    ["a large body from nobody", [{}, "POST", "/session", { token: "x".repeat(2 ** 17) }], 401, /Sign in/],
    ["no yaml", [...preview, {}], 400, /^yaml: /],
    ["broken JSON", [...preview, "{"], 400, /cannot be parsed as JSON/],
    ["a form", [...typed("application/x-www-form-urlencoded"), "yaml=a"], 415, /application\/yaml/],
    ["UTF-16", [...typed("application/yaml"), Buffer.from("\ufeffkind: x", "utf16le")], 400, /UTF-8/],
    ["a huge body", [...preview, { yaml: "#".repeat(5 * 2 ** 20) }], 413, /4 MiB/],
    ["a misspelt field", ["admin", "PUT", "/proxy-classes/a", { yaml: "", version: "1" }], 400, /"version"/],
  ])("%s gets a message and no stack", async (_, request, status, message) => {
    const response = await api.rest(...request);
    expect(response).toMatchObject({ status, body: { message: expect.stringMatching(message) } });
    expect(JSON.stringify(response.body)).not.toMatch(/stack|\.ts:/);
  });
});

test("no route answers a hostile path, query or body with 500, or in a validator's words", async () => {
  const words = ["%", "%00", "%ff", "%ED%A0%80", "__proto__", "constructor", "-1", "1e99", "a".repeat(2000)];
  const bodies = [
    "{",
    "null",
    "[]",
    '{"__proto__":{"yaml":1}}',
    '{"yaml":{"length":1}}',
    '{"token":"\\ud800"}',
  ];
  const rest = Object.entries(openApi.paths)
    .filter(([path]) => path !== "/changes")
    .flatMap(([path, methods]) =>
      Object.entries(methods).flatMap(([method, { parameters = [] }]) => {
        const at = (word) => `/v1${path.replaceAll(/\{\w+\}/g, word)}`;
        const names = parameters.filter((parameter) => parameter.in === "query").map(({ name }) => name);
        const query = (word) => names.map((name) => `${name}=${word}`).join("&");
        return [
          ...(path.includes("{") ? words.map((word) => [method, at(word)]) : []),
          ...(method === "get" ? words.map((word) => [method, `${at("1")}?${query(word)}`]) : []),
          ...(["post", "put"].includes(method) ? bodies.map((body) => [method, at("1"), body]) : []),
        ];
      }),
    );
  const trpc = [...words, ...bodies].flatMap((word) => [
    ["get", `/trpc/${word}`],
    ["get", `/trpc/services.list?input=${word}`],
    ["get", `/trpc/services.list,services.list?batch=1&input=${word}`],
    ["get", `/trpc/services.list?connectionParams=${word}`],
  ]);
  const headers = { ...api.headersOf("dana"), "content-type": "application/json" };
  const unexplained = /INTERNAL_SERVER_ERROR|Too (big|small):|Invalid (input|option|string)|Unrecognized key/;
  const failed = [];
  for (const [method, path, body] of [...rest, ...trpc]) {
    const response = await fetch(`${api.url}/api${path}`, { method, headers, body });
    if (unexplained.test(await response.text()) || response.status >= 500)
      failed.push(`${method} ${path.slice(0, 100)} ${body ?? ""}`);
  }
  expect(failed).toEqual([]);
});

describe("tokens", () => {
  test("a bearer token is whoever Kubernetes says, groups and all", async () => {
    expect(await api.as("dana").session.current.query()).toMatchObject({
      username: "dana",
      method: "bearer",
      can: { listProxyClasses: true, createProxyClasses: false },
    });
    await expect(api.as("nobody").proxyClasses.list.query({})).rejects.toThrow(
      "nobody may not list proxyclasses",
    );
  });

  test("an unknown token, and one for another audience, are refused", async () => {
    for (const token of ["made-up", await serviceAccountToken("vault", "--audience=vault")]) {
      expect(await api.statusOf(bearer(token), "GET", "/session")).toBe(401);
      expect(await api.statusOf({}, "POST", "/session", { token })).toBe(401);
    }
  });
});

describe("sessions", () => {
  test("a pasted token starts one that ends with the token", async () => {
    const token = await serviceAccountToken("brief", "--duration=10m");
    const { exp } = JSON.parse(Buffer.from(token.split(".")[1], "base64url"));
    const { body, headers } = await api.rest({}, "POST", "/session", { token: ` Bearer ${token}\r\n` });
    expect(body).toMatchObject({ method: "token", expiresAt: new Date(exp * 1000).toISOString() });
    expect(headers.get("set-cookie")).toMatch(
      /^taildeck-session-\d+=[\w-]{43}; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/,
    );
  });

  test("one outlasts a restart, and signing out ends it and its stream", async () => {
    const browser = await api.signIn(cluster.tokenOf("viewer"));
    await api.restart();
    const { expiresAt } = await api.as(browser).session.current.query();
    expect(Math.round((new Date(expiresAt) - Date.now()) / 3_600_000)).toBe(12);
    const stream = await openStream(api.as(browser));
    await api.as(browser).session.signOut.mutate();
    expect(await api.statusOf(browser, "GET", "/session")).toBe(401);
    await eventually(() => expect(stream.endedBy).toBe("UNAUTHORIZED"));
    const { items } = await api.as("viewer").audit.list.query({ actor: "viewer" });
    expect(items.map(({ action }) => action)).toEqual(["sign-out", "sign-in"]);
    const signInsFor = (reader) => api.as(reader).audit.list.query({ actor: "viewer" });
    expect(await signInsFor("dana")).toMatchObject({ total: 0, hiddenEntries: ["signIns"] });
    expect(await signInsFor("nobody")).toMatchObject({
      total: 0,
      hiddenEntries: ["signIns", "proxyClasses"],
    });
    expect(await signInsFor("admin")).toMatchObject({ total: 2, hiddenEntries: [] });
    expect((await api.as("sandbox").audit.list.query({ actor: "viewer" })).total).toBe(2);
  });

  test("over https the cookie is bound to the host", async () => {
    await api.restart({ CONSOLE_URL: "https://deck.example.com" });
    onTestFinished(() => api.restart());
    const { headers } = await api.rest({}, "POST", "/session", { token: cluster.tokenOf("admin") });
    expect(headers.get("set-cookie")).toMatch(/^__Host-taildeck-session=.*; Secure/);
  });

  test.each([
    [{ "sec-fetch-site": "cross-site" }, 403],
    [{ "sec-fetch-site": "same-site" }, 403],
    [{ origin: "https://other.example" }, 403],
    [{ origin: "null" }, 403],
    [{ "content-type": "text/plain" }, 415],
    [{ "sec-fetch-site": "same-origin" }, 200],
    [{ origin: api.url }, 200],
  ])("a write with %j gets %d, over REST and tRPC and at sign-in", async (sent, status) => {
    const headers = { ...(await api.signIn(cluster.tokenOf("admin"))), ...sent };
    expect(await api.statusOf(headers, "PUT", "/proxy-classes/forged", { yaml: classYaml("forged") })).toBe(
      status,
    );
    const signOut = await fetch(`${api.url}/api/trpc/session.signOut`, { method: "POST", headers });
    expect(signOut.status).toBe(status);
    expect(await api.statusOf(sent, "POST", "/session", { token: cluster.tokenOf("admin") })).toBe(status);
  });

  test("one token cannot fill the database with sign-ins or refusals", async () => {
    const token = await serviceAccountToken("noisy");
    const statusesOf = async (...request) => {
      const statuses = await Promise.all(Array.from({ length: 125 }, () => api.statusOf(...request)));
      return countBy(statuses, String);
    };
    expect(await statusesOf({}, "POST", "/session", { token })).toEqual({ 200: 120, 429: 5 });
    expect(await statusesOf(bearer(token), "DELETE", "/proxy-classes/any")).toEqual({ 403: 120, 429: 5 });
    expect((await api.as(bearer(token)).audit.list.query({})).total).toBe(240);
  });

  test("a link cannot make a change", async () => {
    const headers = await api.signIn(cluster.tokenOf("admin"));
    expect((await fetch(`${api.url}/api/trpc/session.signOut`, { headers })).status).toBe(405);
  });
});
