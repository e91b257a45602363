import { services } from "@taildeck/reconcile/kubernetes";
import { countBy, range } from "es-toolkit";
import { describe, expect, onTestFailed, test } from "vitest";
import { haService, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import {
  admin,
  allServe,
  api,
  cluster,
  consoleRequests,
  detailOf,
  healthy,
  noticeReasons,
  restoreAfterwards,
  staging,
  tailnet,
  verdict,
} from "./fixture.ts";

restoreAfterwards(async () => {
  await cluster.remove(services, "shop/new");
  await api.restart();
});

describe("a tailnet that cannot be read", () => {
  test("makes its own Services Unknown, and no others", async () => {
    const mend = staging.fail({ status: 503 });
    onTestFailed(mend);
    await verdict("bank/preview", "Unknown/TailnetUnreachable", { serving: null });
    await eventually(async () => expect(await noticeReasons()).toEqual(["staging TailnetUnreachable"]));
    await healthy("shop/web");
    expect((await api.as("alice").overview.notices.query()).notices).toEqual([]);
    // Each reading goes stale in its own time, and the list of Services may be the last.
    await eventually(async () =>
      expect((await api.rest("admin", "GET", "/tailnets/staging/unserved")).status).toBe(503),
    );
    mend();
    await healthy("bank/preview");
  });

  test("names the scope that is missing, also if the answer is 400", async () => {
    const mend = tailnet.fail({ route: "listHosts", status: 400 });
    onTestFailed(mend);
    const { health } = await verdict("shop/web", "Unknown/TailnetScopeMissing");
    expect(health.fix).toContain("services and devices:core");
    await eventually(async () => expect(await noticeReasons()).toEqual(["(default) TailnetScopeMissing"]));
    await healthy("shop/admin");
    mend();
    await allServe();
  });

  test("is left alone for as long as a 429 asks", async () => {
    const mend = staging.fail({ route: "listHosts", status: 429, retryAfterSeconds: 3 });
    onTestFailed(mend);
    await eventually(async () => expect(await noticeReasons()).toEqual(["staging TailnetRateLimited"]));
    mend();
    await eventually(async () => expect(await noticeReasons()).toEqual([]));
    const requests = consoleRequests(staging);
    const refused = requests.findLastIndex(({ status }) => status === 429);
    expect((requests[refused + 1]?.at ?? 0) - (requests[refused]?.at ?? 0)).toBeGreaterThanOrEqual(3_000);
  });

  test("for want of credentials still shows what the cluster knows", async () => {
    await api.restart({ CLIENT_ID_FILE: "", CLIENT_SECRET_FILE: "" });
    await verdict("shop/web", "Unknown/NoTailnetCredentials");
    await verdict("bank/empty", "Down/NoReadyEndpoints");
    await healthy("bank/preview");
    expect(await noticeReasons()).toEqual(["(default) NoTailnetCredentials"]);
  });
});

describe("polling", () => {
  test("can federate as the operator's ServiceAccount, as the chart's oauth.audience asks", async () => {
    const { id, trust } = cluster.installation.addClient(tailnet, { federated: true });
    await api.restart({ CLIENT_ID: id, CLIENT_AUDIENCE: trust.audience });
    await healthy("shop/web");
    expect(consoleRequests().map(({ clientId }) => clientId)).toContain(id);
  });

  test("does not grow with viewers, yet a new Service is checked at once", async () => {
    await api.restart({ TAILNET_POLL_SECONDS: "3600", HEALTH_GRACE_SECONDS: "120" });
    await allServe();
    // The first round of readings is over once the console has fallen silent.
    await eventually(() => Date.now() - (consoleRequests().at(-1)?.at ?? 0) > 3_000);
    const before = consoleRequests().length;
    await Promise.all(
      range(20).flatMap(() => [
        admin.overview.get.query({}),
        detailOf("shop/web"),
        admin.tailnets.unserved.query({ name: "(default)" }),
      ]),
    );
    expect(consoleRequests()).toHaveLength(before);

    await cluster.create(workload("shop/new"), haService("shop/new", "edge"));
    await healthy("shop/new");
    const hostsRead = consoleRequests()
      .slice(before)
      .filter(({ route }) => route === "listHosts");
    expect(new Set(hostsRead.map(({ path }) => path.split("/").at(-2)))).toEqual(new Set(["svc:shop-new"]));
  });

  test("does not miss a deletion that the operator repairs before the next reading", async () => {
    tailnet.services.delete("svc:shop-new");
    await cluster.resetOperator();
    await eventually(async () => {
      const { spans } = await admin.history.timeline.query({ namespace: "shop", name: "new" });
      expect(spans.map(({ status, reason }) => `${status}/${reason}`)).toContain(
        "Down/TailscaleServiceDeleted",
      );
      expect(spans.at(-1).status).toBe("Healthy");
    });
  });

  test("keeps within its budget, however much is due", async () => {
    await api.stop();
    const [before, startedAt] = [consoleRequests().length, Date.now()];
    await api.start({ TAILNET_REQUESTS_PER_MINUTE: "240" });
    await eventually(() => consoleRequests().length >= before + 16);
    const requests = consoleRequests().slice(before);
    // A sign-in goes out together with the request that needed it, and is paid for afterwards.
    expect(requests.length).toBeLessThanOrEqual(2 + ((Date.now() - startedAt) / 60_000) * 240);
    expect(Object.keys(countBy(requests, ({ route }) => route)).sort()).toEqual([
      "listDevices",
      "listHosts",
      "listServices",
      "token",
    ]);
  });

  test("a status keeps its time when the API restarts", async () => {
    await api.restart();
    const { health } = await healthy("shop/web");
    await eventually(
      async () =>
        (await admin.history.timeline.query({ namespace: "shop", name: "web" })).spans.at(-1)?.status ===
        "Healthy",
    );
    await api.restart();
    expect((await healthy("shop/web")).health.since).toBe(health.since);
  });
});
