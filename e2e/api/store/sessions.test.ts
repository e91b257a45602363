import { unseal } from "@taildeck/api/internal/access/session-secret";
import { openStore } from "@taildeck/api/internal/store/store";
import { describe, expect, test } from "vitest";
import { databases, log, open } from "./fixture.ts";
import { classVersion, day, identity, revisionsIn } from "./records.ts";

describe.each(databases)("on %s", (_, locate) => {
  test("a session and a revision survive a restart, and the cookie is not stored", async () => {
    const location = await locate();
    const first = await openStore(location, log);
    const session = { identity, method: "token", expiresAt: day(0) };
    const secret = await first.sessions.start(session);
    await first.revisions.record(classVersion(10, 1));
    await first.close();
    const store = await open(location);

    expect(await store.sessions.find(secret)).toEqual(session);
    expect(await revisionsIn(store)).toEqual(["1 create by kubectl"]);
    const [row] = await store.database.run((prisma) => prisma.session.findMany());
    expect(JSON.stringify(row)).not.toContain(secret);
    expect(await store.sessions.find(row.id)).toBeUndefined();
  });

  test("a session's token is read back with its cookie, and cannot be read from its row", async () => {
    const store = await open(await locate());
    const credential = { token: "a-kubernetes-token" };
    const secret = await store.sessions.start({ identity, method: "token", expiresAt: day(0), credential });
    const [row] = await store.database.run((prisma) => prisma.session.findMany());

    expect(JSON.stringify(row)).not.toContain(credential.token);
    await expect(unseal(row.credential, row.id)).rejects.toThrow("decryption operation failed");
    expect(await unseal(row.credential, secret)).toEqual(credential);
  });

  test("updates of one session take turns, and each sees the one before", async () => {
    const store = await open(await locate());
    const session = { identity, method: "token", expiresAt: day(0), credential: { token: "" } };
    const secret = await store.sessions.start(session);
    const append = async (old) => ({ ...old, credential: { token: `${old.credential.token}x` } });
    await Promise.all([store.sessions.update(secret, append), store.sessions.update(secret, append)]);
    expect(await store.sessions.find(secret)).toMatchObject({ credential: { token: "xx" } });
  });

  test("an expired or ended session is not found", async () => {
    const store = await open(await locate());
    const expired = await store.sessions.start({
      identity,
      method: "oidc",
      expiresAt: new Date(Date.now() - 1),
    });
    const ended = await store.sessions.start({ identity, method: "oidc", expiresAt: day(0) });
    await store.sessions.end(ended);
    expect([await store.sessions.find(expired), await store.sessions.find(ended)]).toEqual([
      undefined,
      undefined,
    ]);
  });
});
