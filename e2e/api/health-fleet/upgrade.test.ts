import { proxyClasses } from "@taildeck/reconcile/crds";
import { pods, services, statefulSets } from "@taildeck/reconcile/kubernetes";
import { expect, onTestFailed, test } from "vitest";
import { loadBalancer, proxyClass, withPod } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { admin, allServe, api, cluster, node, restoreAfterwards, verdict } from "./fixture.ts";

const { images } = await admin.proxies.versions.query();
restoreAfterwards(async () => {
  await cluster.remove(services, "shop/short");
  await cluster.remove(proxyClasses, "short");
  await Promise.all([cluster.resetOperator(), api.restart()]);
  await eventually(async () => expect((await admin.proxies.versions.query()).images).toEqual(images));
});

test("drift and an upgrade's progress", async () => {
  await cluster.operator.stop();
  const stamp = (value: string | null) => ({
    metadata: { annotations: { "tailscale.com/operator-last-version": value } },
  });
  await cluster.patch(statefulSets, "tailscale/edge", stamp("1.2.2"));
  await cluster.patch(statefulSets, "tailscale/edge-staging", stamp(null));
  await eventually(async () =>
    expect(await admin.proxies.versions.query()).toMatchObject({
      proxies: { current: 2, drifted: 1, absent: 1 },
      summary: expect.stringContaining("has synced 2 of 4 proxies"),
    }),
  );

  await api.restart({ HEALTH_GRACE_SECONDS: "120" });
  await allServe();
  const startedAt = new Date().toISOString();
  const release = node.holdTermination("tailscale/edge-1");
  onTestFailed(release);
  await cluster.operator.start({ OPERATOR_VERSION: "1.2.4", PROXY_IMAGE: "tailscale/tailscale:v9" });
  await verdict("shop/web", "Progressing/RollingOut", { serving: true });
  await eventually(async () =>
    expect(await admin.proxies.versions.query()).toMatchObject({
      proxies: { current: 4 },
      pods: { upToDate: 3, desired: 5 },
    }),
  );
  release();
  await eventually(async () =>
    expect(await admin.proxies.versions.query()).toMatchObject({
      summary: "Operator 1.2.4 has synced all 4 proxies.",
      images: [{ value: "tailscale/tailscale:v9", count: 5 }],
    }),
  );
  await allServe();
  const { spans } = await admin.history.timeline.query({ namespace: "shop", name: "web" });
  const during = spans.filter(({ from }) => from > startedAt);
  expect(during.map(({ status }) => status)).toContain("Progressing");
  expect(during.filter(({ status }) => status === "Down" || status === "Degraded")).toEqual([]);
});

test("an image's full name restarts no proxy that runs, and reaches one that cannot pull the short name", async () => {
  const running = async () =>
    (await cluster.list(pods, "tailscale", "tailscale.com/managed")).map(({ metadata }) => metadata.uid);
  const before = await running();
  await cluster.operator.restart({
    OPERATOR_VERSION: "1.2.5",
    PROXY_IMAGE: "docker.io/tailscale/tailscale:v9",
  });
  await eventually(async () =>
    expect(await admin.proxies.versions.query()).toMatchObject({
      summary: "Operator 1.2.5 has synced all 4 proxies.",
      images: [{ value: "tailscale/tailscale:v9", count: 5 }],
    }),
  );

  const specWith = (image) => withPod({ tailscaleContainer: { image } });
  const failsToPull = (image) =>
    verdict("shop/short", "Down/ImagePullFailed", {
      health: { message: expect.stringContaining(`the image ${image}`) },
    });
  await cluster.create(
    proxyClass("short", specWith("does-not-exist/tailscale")),
    loadBalancer("shop/short", { annotations: { "tailscale.com/proxy-class": "short" } }),
  );
  await failsToPull("does-not-exist/tailscale");
  await cluster.patch(proxyClasses, "short", { spec: specWith("docker.io/does-not-exist/tailscale") });
  await failsToPull("docker.io/does-not-exist/tailscale");
  expect(await running()).toEqual(expect.arrayContaining(before));
});
