import { generateKeyPairSync } from "node:crypto";
import { SignJWT } from "jose";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import type { Client } from "../tailnet/credentials.ts";
import type { Tailnet } from "../tailnet/tailnet.ts";
import { TailnetServer } from "./server.ts";

const server = await TailnetServer.start();
afterAll(() => server.stop());

async function send(method, path, init = {}) {
  const response = await fetch(`${server.url}/api/v2${path}`, { method, ...init });
  const text = await response.text();
  const isJson = response.headers.get("content-type") === "application/json";
  return { status: response.status, body: isJson ? JSON.parse(text) : text, headers: response.headers };
}

const basic = (user, password = "") => ({ authorization: `Basic ${btoa(`${user}:${password}`)}` });
const postForm = (path, form, headers = {}) =>
  send("POST", path, { body: new URLSearchParams(form), headers });
const requestToken = ({ id, secret }, form = {}) =>
  postForm("/oauth/token", {
    grant_type: "client_credentials",
    client_id: id,
    client_secret: secret,
    ...form,
  });

async function signIn(client, form) {
  const headers = { authorization: `Bearer ${(await requestToken(client, form)).body.access_token}` };
  return (method, path, body) => send(method, path, { headers, body: body && JSON.stringify(body) });
}

const refusal = (status, message) => ({ status, body: { message } });
const keyFor = (tags, extra = {}) => ({
  capabilities: { devices: { create: { tags } } },
  expirySeconds: 0,
  ...extra,
});
const web = { name: "svc:web", ports: ["do-not-validate"] };
const webPath = "/tailnet/-/vip-services/svc:web";

let tailnet: Tailnet;
let client: Client;
let api: Awaited<ReturnType<typeof signIn>>;
beforeEach(async ({ task }) => {
  tailnet = server.tailnet(task.id);
  client = tailnet.credentials.add();
  api = await signIn(client);
});

describe("tokens", () => {
  test("are issued for a secret in the form or as Basic, and work as Bearer or Basic", async () => {
    const { body } = await postForm(
      "/oauth/token",
      { grant_type: "client_credentials" },
      basic(client.id, client.secret),
    );
    expect(body).toEqual({
      access_token: expect.stringMatching(/^tskey-api-/),
      token_type: "Bearer",
      expires_in: 3600,
      scope: "devices:core auth_keys services",
    });
    expect((await send("GET", "/tailnet/-/devices", { headers: basic(body.access_token) })).status).toBe(200);
    expect((await api("GET", `/tailnet/${tailnet.id}/devices`)).status).toBe(200);
  });

  test("are refused for a wrong secret, even by a newline", async () => {
    expect(await requestToken({ ...client, secret: `${client.secret}\n` })).toMatchObject(
      refusal(401, "API token invalid"),
    );
  });

  test("stop working when they expire or their client is revoked", async () => {
    const restore = tailnet.credentials.revoke(client);
    expect((await api("GET", "/tailnet/-/devices")).status).toBe(401);
    expect((await requestToken(client)).status).toBe(401);
    restore();
    expect((await api("GET", "/tailnet/-/devices")).status).toBe(200);
    tailnet.credentials.expireTokens();
    expect(await api("GET", "/tailnet/-/devices")).toMatchObject(refusal(401, "API token invalid"));
  });

  test("see only their own tailnet", async () => {
    const other = server.tailnet("other");
    other.addService(web);
    expect((await api("GET", webPath)).status).toBe(404);
    expect((await api("GET", `/tailnet/${other.id}/services`)).status).toBe(404);
  });

  const ours = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const foreign = generateKeyPairSync("ec", { namedCurve: "P-256" });
  test.for([
    ["a matching JWT", 200, {}],
    ["another cluster's signature", 403, { key: foreign.privateKey }],
    ["another issuer", 403, { iss: "https://other.example" }],
    ["another subject", 403, { sub: "system:serviceaccount:shop:operator" }],
    ["another audience", 403, { aud: "other" }],
    ["an expired JWT", 403, { exp: 1 }],
  ])("exchanged for %s give %i", async ([, status, { key = ours.privateKey, ...claims }]) => {
    const issuer = { url: "https://cluster.example", publicKey: ours.publicKey };
    const { id } = tailnet.credentials.add({
      trust: { issuer, subject: "system:serviceaccount:tailscale:operator", audience: "ts" },
    });
    const valid = {
      iss: issuer.url,
      sub: "system:serviceaccount:tailscale:operator",
      aud: "ts",
      exp: 2 ** 32,
    };
    const jwt = await new SignJWT({ ...valid, ...claims }).setProtectedHeader({ alg: "ES256" }).sign(key);
    expect((await postForm("/oauth/token-exchange", { client_id: id, jwt })).status).toBe(status);
  });

  test.for([
    ["services:read", "GET", webPath, 200],
    ["services:read", "DELETE", webPath, 403],
    ["services", "GET", "/tailnet/-/devices", 403],
    ["services", "GET", "/tailnet/-/services/svc:web/devices", 403],
    ["services devices:core", "GET", "/tailnet/-/services/svc:web/devices", 200],
    ["services", "GET", "/tailnet/-/keys", 403],
    ["services", "POST", "/tailnet/-/keys", 404],
    ["auth_keys:read", "POST", "/tailnet/-/keys", 403],
    ["services devices:core auth_keys", "GET", "/tailnet/-/settings", 403],
  ])("narrowed to %s answer %s %s with %i", async ([scope, method, path, status]) => {
    tailnet.addService(web);
    expect((await (await signIn(client, { scope }))(method, path)).status).toBe(status);
  });
});

describe("keys", () => {
  test("are shown once, last 90 days and admit one device", async () => {
    const { body: key } = await api("POST", "/tailnet/-/keys", keyFor(["tag:k8s"]));
    expect(key.key).toMatch(`tskey-auth-${key.id}-`);
    expect(Math.round((Date.parse(key.expires) - Date.parse(key.created)) / 86_400_000)).toBe(90);
    expect((await api("GET", "/tailnet/-/keys")).body).toEqual({ keys: [] });
    const { keys } = (await api("GET", "/tailnet/-/keys?all=true")).body;
    expect(keys).toEqual([{ ...key, key: undefined }]);
    expect(tailnet.logIn(key.key, "first")).toMatchObject({ tags: ["tag:k8s"] });
    expect(tailnet.logIn(key.key, "second")).toBeUndefined();
  });

  test("admit nobody once revoked", async () => {
    const { id, key } = tailnet.addKey({ tags: ["tag:k8s"] });
    expect((await api("DELETE", `/tailnet/-/keys/${id}`)).status).toBe(200);
    expect(tailnet.logIn(key, "late")).toBeUndefined();
    expect((await api("DELETE", `/tailnet/-/keys/${id}`)).status).toBe(404);
  });

  test.for([
    [["tag:a", "tag:b"], { status: 200 }],
    [["tag:owned"], { status: 200 }],
    [["tag:a"], refusal(400, "requested tags [tag:a] are invalid or not permitted")],
    [["tag:owned", " tag:owned"], refusal(400, "requested tags [ tag:owned] are invalid or not permitted")],
    [[], refusal(400, "tailnet-owned auth key must have tags set")],
  ])("tagged %j need exactly the client's tags, or tags that those own", async ([tags, reply]) => {
    tailnet.tagOwners["tag:owned"] = ["tag:b"];
    const tagged = await signIn(tailnet.credentials.add({ tags: ["tag:b", "tag:a"] }));
    expect(await tagged("POST", "/tailnet/-/keys", keyFor(tags))).toMatchObject(reply);
  });

  test("refuse a description with punctuation", async () => {
    const reply = await api("POST", "/tailnet/-/keys", keyFor(["tag:k8s"], { description: "shop/web" }));
    expect(reply).toMatchObject(refusal(400, expect.stringContaining("description")));
  });
});

describe("devices", () => {
  test("are found by either ID, and deleted once", async () => {
    const { nodeId, id } = tailnet.addDevice({ hostname: "Web" });
    expect((await api("GET", `/device/${id}`)).body).toMatchObject({
      nodeId,
      name: `web.${tailnet.dnsSuffix}`,
    });
    expect((await api("DELETE", `/device/${nodeId}`)).status).toBe(200);
    expect(await api("DELETE", `/device/${nodeId}`)).toMatchObject(
      refusal(404, "no manageable device matching this ID found"),
    );
  });

  test("that are shared in cannot be deleted", async () => {
    const { nodeId } = tailnet.addDevice({ hostname: "theirs", isExternal: true });
    expect((await api("DELETE", `/device/${nodeId}`)).status).toBe(501);
  });

  test("have lastSeen only while offline, and are filtered by every given field", async () => {
    tailnet.addDevice({ hostname: "a", tags: ["tag:x"] });
    tailnet.setOffline(tailnet.addDevice({ hostname: "b", tags: ["tag:x", "tag:y"] }).nodeId);
    const list = async (query) => (await api("GET", `/tailnet/-/devices?${query}`)).body.devices;
    expect(await list("tags=tag:x&tags=tag:y")).toMatchObject([
      { hostname: "b", lastSeen: expect.any(String) },
    ]);
    const [online] = await list("connectedToControl=true&fields=all");
    expect(online).toMatchObject({ hostname: "a", advertisedRoutes: [] });
    expect(online).not.toHaveProperty("lastSeen");
  });

  test("share one name space with Services", async () => {
    tailnet.addService({ name: "svc:db" });
    const names = ["web", "web", "db"].map((hostname) => tailnet.addDevice({ hostname }).name.split(".")[0]);
    expect(names).toEqual(["web", "web-1", "db-1"]);
    expect(await api("GET", webPath)).toMatchObject(refusal(400, "name exists but is not a service"));
    expect(await api("PUT", webPath, web)).toMatchObject(refusal(409, "name is in use but is not a service"));
  });
});

describe("Services", () => {
  test("get addresses, answer to both spellings and are replaced whole", async () => {
    const full = { ...web, comment: "ours", annotations: { owner: "a" }, tags: ["tag:k8s"] };
    const { addrs } = (await api("PUT", webPath, full)).body;
    expect(addrs).toEqual([expect.stringMatching(/^100\./), expect.stringMatching(/^fd7a:115c:a1e0:/)]);
    expect((await api("GET", "/tailnet/-/services")).body).toEqual({ vipServices: [{ ...full, addrs }] });

    await api("PUT", webPath, { ...web, addrs, comment: "", tags: [] });
    expect((await api("GET", "/tailnet/-/services/svc%3Aweb")).body).toEqual({ ...web, addrs });
    expect((await api("DELETE", webPath)).status).toBe(200);
    expect((await api("DELETE", webPath)).status).toBe(404);
  });

  test("are renamed by an update with another name", async () => {
    const { addrs } = tailnet.addService(web);
    await api("PUT", webPath, { ...web, name: "svc:www", addrs });
    expect([...tailnet.services.values()]).toEqual([{ ...web, name: "svc:www", addrs }]);
  });

  test.for([
    [true, {}, "when updating a service, addrs must contain 2 elements"],
    [true, { addrs: ["100.64.0.1", "fd7a::1"] }, "only the IPv4 address may change"],
    [false, { addrs: ["100.64.0.1", "fd7a::1"] }, "addrs must be empty or contain 1 IPv4 address"],
    [false, { ports: [] }, 'ports are empty, use "do-not-validate" to opt out of port validation'],
    [false, { ports: ["udp:53"] }, 'invalid port "udp:53"'],
    [false, { tags: ["tag:x"] }, "requested tags [tag:x] are invalid or not permitted"],
    [false, { name: "svc:other" }, "must match the name in the path"],
    [false, { name: "web" }, "must be svc: and a DNS label"],
  ])("(existing: %s) refuse %j", async ([exists, fields, message]) => {
    const before = exists ? [tailnet.addService(web)] : [];
    expect(await api("PUT", webPath, { ...web, ...fields })).toMatchObject(
      refusal(400, expect.stringContaining(message)),
    );
    expect([...tailnet.services.values()]).toEqual(before);
  });

  test("list their hosts, approved by policy or by hand", async () => {
    tailnet.addService(web);
    const { nodeId, advertisedServices } = tailnet.addDevice({ hostname: "proxy", tags: ["tag:k8s"] });
    const hosts = async () => (await api("GET", "/tailnet/-/services/svc:web/devices")).body;
    const approval = `/tailnet/-/services/svc:web/device/${nodeId}/approved`;
    expect(await hosts()).toEqual({});
    expect((await api("GET", approval)).body).toEqual({ approved: false, autoApproved: false });

    advertisedServices.add("svc:web");
    expect(await hosts()).toEqual({
      hosts: [{ stableNodeID: nodeId, approvalLevel: "approved:auto", configured: "ready" }],
    });
    tailnet.requireApproval("svc:web");
    expect(await hosts()).toMatchObject({ hosts: [{ approvalLevel: "not-approved" }] });
    expect((await api("POST", approval, { approved: true })).body).toEqual({
      approved: true,
      autoApproved: false,
    });

    tailnet.quirks = { hostIdField: "nodeId", listsOfflineHosts: false };
    expect(await hosts()).toMatchObject({ hosts: [{ nodeId, approvalLevel: "approved:manual" }] });
    tailnet.setOffline(nodeId);
    expect(await hosts()).toEqual({});
  });
});

describe("faults", () => {
  test("hit only their route, as often as told, and are logged", async () => {
    tailnet.fail({ route: "listDevices", status: 429, retryAfterSeconds: 7, times: 1 });
    await api("GET", "/tailnet/-/keys");
    const limited = await api("GET", "/tailnet/-/devices");
    await api("GET", "/tailnet/-/devices");
    expect(limited).toMatchObject(refusal(429, "too many requests"));
    expect(limited.headers.get("retry-after")).toBe("7");
    expect(tailnet.requests.map(({ route, status }) => `${route} ${status}`)).toEqual([
      "token 200",
      "listKeys 200",
      "listDevices 429",
      "listDevices 200",
    ]);
    expect(JSON.stringify(tailnet.requests)).not.toContain(client.secret);
  });

  test("can lose the reply to a write that took effect", async () => {
    const mend = tailnet.fail({
      pathIncludes: "svc:web",
      status: 502,
      body: "Bad Gateway",
      afterEffect: true,
    });
    expect(await api("PUT", webPath, web)).toMatchObject({ status: 502, body: "Bad Gateway" });
    mend();
    expect((await api("GET", webPath)).status).toBe(200);
  });

  test("can hold a request until they are lifted, while other tailnets answer", async () => {
    const mend = tailnet.fail({ hang: true });
    const held = api("PUT", webPath, web);
    await vi.waitFor(() => expect(tailnet.requests.at(-1).route).toBe("putService"), { timeout: 30_000 });
    expect((await requestToken(server.tailnet("other").credentials.add())).status).toBe(200);
    expect(tailnet.services.size).toBe(0);
    mend();
    expect((await held).status).toBe(200);
  });
});
