import { expect, test } from "vitest";
import { eventually } from "../../support/eventually.ts";
import { admin, allServe, cluster, detailOf, verdict } from "./scene.ts";

test("nothing is Healthy while the API server is away", async () => {
  await Promise.all([admin.overview.get.query({}), detailOf("shop/web")]);
  await cluster.controlPlane.stopApiServer();
  await verdict("shop/web", "Unknown/ClusterUnreadable", { serving: null });
  await eventually(async () =>
    expect(await admin.overview.get.query({})).toMatchObject({
      counts: { Healthy: 0, Down: 0 },
      notices: [{ reason: "ClusterUnreadable" }],
    }),
  );
  await cluster.controlPlane.startApiServer();
  await allServe();
});
