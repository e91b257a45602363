import { maxSessionsPerUser } from "@taildeck/api/internal/store/sessions";
import { range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { bearer } from "../support/api.ts";
import { query } from "../support/postgres.ts";
import { cluster, serviceAccountToken, useOwnApi } from "./fixture.ts";

const api = await useOwnApi();

const sessionsOf = async (who, q) => (await api.as(who).sessions.list.query({ q, limit: 1000 })).items;

async function account(name) {
  return { username: `system:serviceaccount:default:${name}`, token: await serviceAccountToken(name) };
}

describe("listing and ending sessions", () => {
  test("an administrator ends one session or all of a user's, and both are audited", async () => {
    const { username, token } = await account("leaver");
    const browsers = [await api.signIn(token), await api.signIn(token), await api.signIn(token)];
    const statuses = () => Promise.all(browsers.map((browser) => api.statusOf(browser, "GET", "/session")));
    const listed = await sessionsOf("admin", "LEAVER");
    expect(listed).toMatchObject(browsers.map(() => ({ username, method: "token", current: false })));

    expect(await api.statusOf("admin", "DELETE", `/sessions/${listed[2].id}`)).toBe(200);
    expect(await statuses()).toEqual([401, 200, 200]);
    expect(await api.statusOf("admin", "DELETE", `/sessions/${listed[2].id}`)).toBe(404);
    expect((await api.rest("admin", "DELETE", `/sessions?username=${username}`)).body).toEqual({ ended: 2 });
    expect(await statuses()).toEqual([401, 401, 401]);
    expect(await sessionsOf("admin", "leaver")).toEqual([]);

    const count = async (who, action) => (await api.as(who).audit.list.query({ action })).total;
    expect([await count("admin", "end-session"), await count(bearer(token), "session-revoked")]).toEqual([
      2, 2,
    ]);
  });

  test("anyone else reaches only their own", async () => {
    const [own, others] = [
      await api.signIn(cluster.tokenOf("dana")),
      await api.signIn(cluster.tokenOf("alice")),
    ];
    const [ownSession, ...rest] = await sessionsOf(own);
    expect([ownSession, rest]).toMatchObject([{ username: "dana", current: true }, []]);

    const [{ id }] = await sessionsOf("admin", "alice");
    for (const path of [`/sessions/${id}`, "/sessions/unknown", "/sessions?username=alice"])
      expect(await api.statusOf(own, "DELETE", path)).toBe(403);
    expect(await api.statusOf(others, "GET", "/session")).toBe(200);
    expect(await api.statusOf(own, "DELETE", `/sessions/${ownSession.id}`)).toBe(200);
    expect(await api.statusOf(own, "GET", "/session")).toBe(401);
  });

  test("a user with too many loses the oldest, and the database holds none of their tokens", async () => {
    const { token } = await account("hoarder");
    const oldest = await api.signIn(token);
    for (const _ of range(maxSessionsPerUser)) await api.signIn(token);
    expect(await sessionsOf("admin", "hoarder")).toHaveLength(maxSessionsPerUser);
    expect(await api.statusOf(oldest, "GET", "/session")).toBe(401);
    const stored = JSON.stringify(await query(api.databaseUrl, 'SELECT * FROM "Session"'));
    expect(stored).toContain("hoarder");
    expect(stored).not.toContain(token.split(".")[2]);
  });

  test("a session from a release that kept no token cannot be checked, and so is over", async () => {
    const browser = await api.signIn(cluster.tokenOf("nobody"));
    await query(api.databaseUrl, `UPDATE "Session" SET credential = NULL WHERE username = 'nobody'`);
    await api.restart();
    expect(await api.statusOf(browser, "GET", "/session")).toBe(401);
  });
});
