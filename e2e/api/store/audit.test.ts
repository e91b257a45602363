import { describe, expect, test } from "vitest";
import { databases, open } from "./fixture.ts";
import { classVersion, everything, page, start } from "./records.ts";

describe.each(databases)("on %s", (_, locate) => {
  test("the audit log pages, and shows each reader their part", async () => {
    const store = await open(await locate());
    await store.audit.record({ actor: "alice", action: "sign-in", outcome: "succeeded" });
    await store.audit.record({ actor: "bob'); --", action: "sign-in", outcome: "succeeded" });
    await store.revisions.record(classVersion(10, 1, { author: "alice" }));
    const actorsFor = async (reader) => {
      const { items, total } = await store.audit.list({ username: "alice", ...reader }, {}, page);
      expect(total).toBe(items.length);
      return items.map(({ actor, action }) => `${actor} ${action}`);
    };
    // A field manager that happens to have a user's name is not that user.
    expect(await actorsFor({})).toEqual(["alice sign-in"]);
    expect(await actorsFor({ readsClasses: true })).toEqual(["alice create", "alice sign-in"]);
    expect(await actorsFor({ readsSignIns: true })).toEqual(["bob'); -- sign-in", "alice sign-in"]);

    const first = await store.audit.list(everything, {}, { ...page, limit: 2 });
    const rest = await store.audit.list(everything, {}, { ...page, limit: 2, cursor: first.nextCursor });
    expect([first.items.length, rest.items.length, rest.nextCursor, rest.total]).toEqual([2, 1, null, 3]);
  });

  test("the audit log tells tools from people, and finds an outcome or part of a name", async () => {
    const store = await open(await locate());
    await store.revisions.record(classVersion(10, 1, { author: "kubectl-patch" }));
    await store.revisions.record(classVersion(10, 1, { author: "unknown", deleted: true }));
    await store.audit.record({ actor: "unknown", action: "update", outcome: "denied", proxyClass: "slow" });
    await store.audit.record({ actor: "oidc:ZOË_1@example.com", action: "sign-in", outcome: "succeeded" });
    const found = async (filter, reader = everything) =>
      (await store.audit.list(reader, filter, page)).items.map(
        ({ actorKind, actor }) => `${actorKind} ${actor}`,
      );
    const [zoe, denied, deletion, patch] = [
      "user oidc:ZOË_1@example.com",
      "user unknown",
      "unknown unknown",
      "tool kubectl-patch",
    ];

    expect(await found({})).toEqual([zoe, denied, deletion, patch]);
    expect(await found({ outcome: "denied" })).toEqual([denied]);
    expect(await found({ q: " Zoë " })).toEqual([zoe]);
    expect(await found({ q: "_" })).toEqual([zoe]);
    expect(await found({ q: "FAS" })).toEqual([deletion, patch]);
    for (const q of ["%", "\\", "f_st", "\0"]) expect(await found({ q })).toEqual([]);
    expect(await found({ actor: "kubectl" })).toEqual([]);
    expect(await found({ q: "zoë" }, { username: "bob", readsClasses: true })).toEqual([]);
    expect(await store.audit.classNames()).toEqual(["fast"]);
  });

  test("a write made beside a transaction that fails is kept, and none of the transaction's", async () => {
    const store = await open(await locate());
    const create = (prisma, actor) =>
      prisma.auditEntry.create({
        data: { at: start, actor, source: "console", action: "sign-in", outcome: "succeeded" },
      });
    let beside: Promise<unknown>;
    const failing = store.database.run((prisma) =>
      prisma.$transaction(async (tx) => {
        beside = store.database.run((outer) => create(outer, "kept"));
        await create(tx, "dropped");
        await create(tx, "dropped");
        throw new Error("on purpose");
      }),
    );
    await expect(failing).rejects.toThrow("on purpose");
    await beside;
    expect((await store.audit.list(everything, {}, page)).items).toMatchObject([
      { actor: "kept", changedFields: [] },
    ]);
  });
});
