import { describe, expect, test } from "vitest";
import { eventually } from "../../support/eventually.ts";
import { api, detailOf, duplicate, event } from "./fixture.ts";

describe("a user of one namespace", () => {
  const alice = api.as("alice");

  test("sees and counts only that namespace", async () => {
    await event(duplicate, "IngressSvcInvalid", "bank/ledger");
    const detail = await eventually(async () => {
      const found = await detailOf("shop/copy", "alice");
      expect(found.events).toContainEqual(
        expect.objectContaining({ message: expect.stringContaining("in another namespace") }),
      );
      return found;
    });
    const [list, overview, proxies, versions, tailnets, tailnetDetail] = await Promise.all([
      alice.services.list.query({}),
      alice.overview.get.query({}),
      alice.proxies.list.query({}),
      alice.proxies.versions.query(),
      alice.tailnets.list.query({}),
      alice.tailnets.get.query({ name: "(default)" }),
    ]);
    const counts = { Healthy: 2, Down: 1 };
    expect(list).toMatchObject({ total: 3, counts, namespaces: ["shop"] });
    expect(overview).toMatchObject({ counts, tailnets: [{ services: counts }], proxies: { total: 1 } });
    expect(proxies.items).toMatchObject([{ parent: { namespace: "shop", name: "admin" } }]);
    expect(versions.pods.desired).toBe(1);
    expect(JSON.stringify([detail, list, overview, proxies, versions, tailnets, tailnetDetail])).not.toMatch(
      /bank|ledger|staging/,
    );
    expect((await detailOf("shop/copy")).conflictsWith).toEqual({
      kind: "Service",
      namespace: "bank",
      name: "ledger",
    });
  });

  test.for([
    ["/services/bank/ledger", 403],
    ["/services/bank/absent", 403],
    ["/services/shop/absent", 404],
    ["/proxies/edge", 404],
    ["/proxy-groups", 403],
    ["/proxy-groups/edge", 403],
    ["/tailnets/staging", 404],
    ["/tailnets/(default)/unserved", 403],
  ] as const)("gets from %s a %i", async ([path, status]) => {
    expect((await api.rest("alice", "GET", path)).status).toBe(status);
  });

  test("and one of none sees nothing", async () => {
    expect(await api.as("nobody").overview.get.query({})).toMatchObject({
      broken: [],
      causes: [],
      proxies: { total: 0 },
    });
  });
});
