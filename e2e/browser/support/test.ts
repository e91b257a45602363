import { test as base, expect, type Page } from "@playwright/test";
import { type App, secretMark } from "@taildeck/sandbox";
import { type Cluster, startCluster } from "../../support/cluster.ts";
import { eventually } from "../../support/eventually.ts";
import { createSharedObjects } from "./shared-objects.ts";

export const consoleEnv = {
  TAILNET_POLL_SECONDS: "1",
  TAILNET_REQUESTS_PER_MINUTE: "6000",
  HEALTH_GRACE_SECONDS: "5",
};

interface Shared {
  cluster: Cluster;
  app: App;
}

interface PerTest {
  /** Who is signed in when the test begins; null for nobody. */
  user: string | null;
}

/** The test before may have restarted the console or a proxy, or left a deletion under way. */
async function awaitSettledCluster(app: App, token: string): Promise<void> {
  const settled = async () => {
    const response = await fetch(`${app.url}/api/v1/overview`, {
      headers: { authorization: `Bearer ${token}` },
    });
    expect(await response.json()).toMatchObject({
      counts: { Healthy: 5, Progressing: 0, Degraded: 0, Down: 1, Unknown: 0 },
      proxies: { total: 7, drifted: 0, rollingOut: 0 },
    });
  };
  await eventually(settled, { timeoutMs: 120_000 });
}

/** Collects what no page may do: throw, break the content security policy, or be sent a secret. */
async function watchForFaults(page: Page): Promise<string[]> {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(`${page.url()} threw ${error.stack}`));
  page.on("requestfinished", async (request) => {
    // These were built before the sandbox made any secret.
    if (request.url().includes("/_next/static/")) return;
    // A body is gone once its page has been left.
    const body = await request
      .response()
      .then((response) => response?.text())
      .catch(() => "");
    if (body?.includes(secretMark)) faults.push(`${request.url()} holds a secret`);
  });
  await page.exposeFunction("reportViolation", (what: string) => faults.push(`the policy refused ${what}`));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      reportViolation(`${event.violatedDirective} ${event.blockedURI} at ${event.sourceFile}`),
    ),
  );
  return faults;
}

export const test = base.extend<PerTest, Shared>({
  cluster: [
    async ({ browserName: _ }, use) => {
      const cluster = await startCluster({ users: { alice: [] } });
      await use(cluster);
      await cluster.stop();
    },
    { scope: "worker", timeout: 240_000 },
  ],
  app: [
    async ({ cluster }, use) => {
      const [app] = await Promise.all([cluster.startConsole(consoleEnv), createSharedObjects(cluster)]);
      await use(app);
    },
    { scope: "worker", timeout: 240_000 },
  ],
  user: ["admin", { option: true }],
  baseURL: ({ app }, use) => use(app.url),
  page: async ({ page, user, cluster, app }, use) => {
    await awaitSettledCluster(app, cluster.tokenOf("admin"));
    const faults = await watchForFaults(page);
    if (user) {
      const data = { token: cluster.tokenOf(user) };
      await expect(
        await page.request.post("/api/v1/session", { data, headers: { origin: app.url } }),
      ).toBeOK();
    }
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };

/** Pages read their data again on intervals. Without those of this length or more, only the test can cause it. */
export function dropIntervals(page: Page, fromMs = 0) {
  return page.addInitScript((limit) => {
    const start = window.setInterval;
    window.setInterval = (work, ms) => (ms < limit ? start(work, ms) : 0);
  }, fromMs);
}

export const rowOf = (page: Page, text: string) => page.getByRole("row").filter({ hasText: text });
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string | RegExp) =>
  page.getByRole("main").getByRole("link", { name, exact: true });
