import { describe, expect, test } from "vitest";
import { databases, open } from "./fixture.ts";
import { byAlice, classVersion, everything, page, revisionsIn } from "./records.ts";

describe.each(databases)("on %s", (_, locate) => {
  test.each([
    ["the same edit twice", [classVersion(10, 1), classVersion(10, 1)], ["1 create by kubectl"]],
    [
      "a status write",
      [classVersion(10, 1), classVersion(11, 1, { author: "operator" })],
      ["1 create by kubectl"],
    ],
    [
      "the watch before the request",
      [classVersion(10, 1), classVersion(10, 1, byAlice)],
      ["1 create by alice"],
    ],
    [
      "the request before the watch",
      [classVersion(10, 1, byAlice), classVersion(10, 1)],
      ["1 create by alice"],
    ],
    [
      "a list that saw the status write first",
      [classVersion(11, 1), classVersion(10, 1, byAlice)],
      ["1 create by alice"],
    ],
    [
      "a request reported after a later edit",
      [
        classVersion(10, 1),
        classVersion(12, 2),
        classVersion(14, 3),
        classVersion(12, 2, { ...byAlice, restoredFrom: 1 }),
      ],
      ["1 create by kubectl", "2 rollback by alice", "3 update by kubectl"],
    ],
    [
      "a change to a hidden value alone",
      [classVersion(10, 1), classVersion(12, 1, { generation: 2 })],
      ["1 create by kubectl", "2 update by kubectl"],
    ],
    [
      "a save that changes a hidden annotation alone",
      [classVersion(10, 1), classVersion(12, 1), classVersion(12, 1, byAlice)],
      ["1 create by kubectl", "2 update by alice"],
    ],
    [
      "a lagging replica, across a deletion",
      [
        classVersion(10, 1),
        classVersion(12, 2),
        classVersion(12, 2, { deleted: true, author: "unknown" }),
        classVersion(20, 1, { uid: "uid-2" }),
        classVersion(10, 1),
        classVersion(12, 2),
        classVersion(12, 2, { deleted: true, ...byAlice }),
        classVersion(12, 2, { deleted: true, author: "unknown" }),
      ],
      ["1 create by kubectl", "2 update by kubectl", "3 delete by alice", "4 create by kubectl"],
    ],
  ])("each change is one revision and one audit entry: %s", async (_, versions, expected) => {
    const store = await open(await locate());
    for (const each of versions) await store.revisions.record(each);
    expect(await revisionsIn(store)).toEqual(expected);
    const { items } = await store.audit.list(everything, {}, page);
    expect(items.reverse().map(({ revision, action, actor }) => `${revision} ${action} by ${actor}`)).toEqual(
      expected,
    );
  });

  test("the newest revision of each class that still exists is read back whole", async () => {
    const store = await open(await locate());
    const newest = classVersion(2n ** 60n + 1n, 2);
    await store.revisions.record(classVersion(10, 1));
    await store.revisions.record(newest);
    await store.revisions.record(classVersion(11, 1, { proxyClass: "gone" }));
    await store.revisions.record(classVersion(11, 1, { proxyClass: "gone", deleted: true }));
    expect(await store.revisions.latestOfExisting()).toMatchObject([
      { ...newest, number: 2, at: expect.any(Date), changedFields: ["spec.priority"] },
    ]);
  });

  test("a save that a later edit overtook unseen is still audited", async () => {
    const store = await open(await locate());
    await store.revisions.record(classVersion(14, 3));
    expect(await store.revisions.record(classVersion(12, 2, byAlice))).toBeUndefined();
    const { items } = await store.audit.list(everything, { actor: "alice" }, page);
    expect(items).toMatchObject([{ action: "update", outcome: "succeeded", revision: null }]);
  });
});
