import { expect, onTestFinished, test } from "vitest";
import { eventually } from "../../support/eventually.ts";
import { admin, allServe, cluster, detailOf, restoreAfterwards, verdict } from "./fixture.ts";

// The operator exits if its Lease runs out during the outage.
restoreAfterwards(async () => {
  await allServe();
  await cluster.resetOperator();
});

test("nothing is Healthy while the API server is away", async () => {
  await Promise.all([admin.overview.get.query({}), detailOf("shop/web")]);
  await cluster.controlPlane.stopApiServer();
  onTestFinished(() => cluster.controlPlane.startApiServer());
  await verdict("shop/web", "Unknown/ClusterUnreadable", { serving: null });
  await eventually(async () =>
    expect(await admin.overview.get.query({})).toMatchObject({
      counts: { Healthy: 0, Down: 0 },
      notices: [{ reason: "ClusterUnreadable" }],
    }),
  );
});
