import { deployments, services } from "@taildeck/reconcile/internal/kubernetes/resources";
import { range } from "es-toolkit";
import { binding } from "../api/support/rbac.ts";
import { haService } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { markup } from "./support/shared-objects.ts";
import { button, consoleEnv, dropIntervals, expect, link, rowOf, test } from "./support/test.ts";

const groupsRequest = "**/api/trpc/proxyGroups.list*";
const namesIn = (page) => page.getByRole("table", { name: "Services" }).getByRole("link");
const colourOf = (locator) => locator.evaluate((element) => getComputedStyle(element).color);

/** Waits until the badge is green, because a page is grey for a moment if its stream is slow to connect. */
async function tonesOn(page, healthyBadge) {
  const grey = await colourOf(button(page, /^Unknown/).locator("svg"));
  return eventually(async () => {
    const green = await colourOf(healthyBadge);
    expect(green).not.toBe(grey);
    return { green, grey };
  });
}

test("the overview leads to a broken Service's cause, fix and failing hop", async ({ page }) => {
  await page.goto("/");
  await page
    .getByRole("region", { name: "Needs attention" })
    .getByRole("link", { name: "shop/search" })
    .click();

  const verdict = page.getByRole("region", { name: "Verdict" });
  await expect(verdict.getByRole("heading")).toHaveText(/^Down · No ready/);
  await expect(verdict).toContainText("Fix.");
  const hops = page.getByRole("region", { name: "Traffic path" }).getByRole("figure");
  await expect(hops).toContainText([
    "(default)",
    "svc:shop-search",
    "edge-0",
    "edge-1",
    "search",
    "Endpoints",
  ]);
  await expect(hops.filter({ hasText: "Fails here" })).toHaveAccessibleName(/^Endpoints/);
  await expect(page.getByRole("figure", { name: "Last 24 hours" }).getByRole("strong")).toHaveText("0%");
});

test("search, filters, sorting and paging live in the URL", async ({ page, cluster }) => {
  await page.goto("/services");
  await page.getByRole("combobox", { name: "Tailnet" }).selectOption("staging");
  await expect(namesIn(page)).toHaveText(["qa/web"]);
  await page.getByRole("searchbox").fill("cart");
  await expect(page.getByText("No Services match")).toBeVisible();
  await button(page, "Clear filters").click();

  await page.getByRole("combobox", { name: "Namespace" }).selectOption("shop");
  await button(page, "Healthy 2").click();
  await button(page, "Service").click();
  await button(page, "Service").click();
  await expect(page).toHaveURL("/services?namespace=shop&status=Healthy&sort=namespace&order=desc");
  await page.reload();
  await expect(namesIn(page)).toHaveText(["shop/web", "shop/cart"]);

  await cluster.create(...range(100, 152).map((number) => haService(`bulk/app-${number}`, "absent")));
  await page.goto("/services?namespace=bulk&sort=namespace");
  await expect(page.getByText("1–50 of 52")).toBeVisible();
  await button(page, "Next page").click();
  await expect(page).toHaveURL(/page=2/);
  await expect(namesIn(page)).toHaveText(["bulk/app-150", "bulk/app-151"]);

  // The overview lists only 50 of them, and they are on no tailnet.
  await page.goto("/");
  await expect(page.getByText("53 of 58 Services need attention.")).toBeVisible();
  await expect(page.getByRole("navigation", { name: "Main" })).toContainText("53 down");
  await link(page, "3 more").click();
  await expect(button(page, "Down 53")).toBeVisible();
  await page.goBack();
  await page
    .getByRole("listitem")
    .filter({ hasText: "No tailnet" })
    .getByRole("link", { name: "52 Down" })
    .click();
  await expect(page.getByText("1–50 of 52")).toBeVisible();

  // They are the newest, so the shortest time first puts them on top.
  await page.goto("/services");
  await button(page, "For").click();
  await expect(page.getByRole("columnheader", { name: "For" })).toHaveAttribute("aria-sort", "ascending");
  await expect(page).toHaveURL("/services?sort=since");
  await page.reload();
  await expect(namesIn(page).first()).toHaveText(/^bulk\//);

  await page.goto("/services?namespace=bulk");
  await cluster.kubectl("delete", "--raw=/api/v1/namespaces/bulk/services");
  await expect(page.getByText("No Services match")).toBeVisible();
});

test("a mistyped link is called out, and never passes for all being well", async ({ page }) => {
  await page.goto("/?tailnet=stagin");
  await expect(page.getByRole("main")).toContainText('There is no tailnet "stagin"');
  await expect(page.getByRole("main")).not.toContainText("broken");

  await page.goto("/services?tailnet=default&namespce=shop&status=down");
  await expect(page.getByText("This page has no filter namespce=shop, status=down.")).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Tailnet" })).toHaveValue("(default)");
  await expect(namesIn(page)).toHaveCount(5);
});

test.describe("someone whose role hides things", () => {
  test.use({ user: "alice" });

  test("is told so in place of an empty list, and beside a partial one", async ({ page }) => {
    await page.goto("/?tailent=staging");
    await expect(page.getByText("This page has no filter tailent=staging")).toBeVisible();
    await expect(page.getByText("1 of 3 Services that you may see needs attention.")).toBeVisible();
    await page.keyboard.type("gs");
    await expect(page.getByText("Your role hides any other Services and Ingresses.")).toBeVisible();
    await page.keyboard.type("gp");
    await expect(page.getByText("Your role hides the proxies.")).toBeVisible();
    await expect(page.getByText("Your role hides these")).toHaveCount(2);
    await page.goto("/tailnets/(default)");
    await expect(page.getByRole("definition").first()).toHaveText("Your role hides these");
  });

  test("is not told that a class is Ready or restarts nothing", async ({ page, cluster }) => {
    await cluster.kubectl("create", "clusterrole", "class-reader", "--verb=get", "--resource=proxyclasses");
    await cluster.create(binding("class-reader", "alice"));
    await expect
      .poll(async () => (await page.request.get("/api/v1/proxy-classes/standard")).status())
      .toBe(200);
    await page.goto("/proxy-classes/standard");
    await expect(page.getByText("Users hidden")).toBeVisible();
    await page.goto("/proxy-classes/standard/edit");
    await page.getByRole("textbox", { name: "Priority class" }).fill("tailnet-high");
    await button(page, "Review changes").click();
    await expect(button(page, "Save and restart proxies")).toBeVisible();
    await expect(page.getByRole("dialog")).toContainText("Your role hides proxies that this changes");
    await expect(page.getByRole("dialog")).not.toContainText("No StatefulSet changes");
    await cluster.kubectl("delete", "clusterrole", "class-reader");
  });
});

test.describe("on a touch screen", () => {
  test.use({ user: "viewer", hasTouch: true });

  test("a tap on a disabled action gives its reason", async ({ page }) => {
    await page.goto("/proxy-classes/standard");
    await button(page, "Delete").tap({ force: true });
    await expect(page.getByRole("tooltip")).toContainText("does not allow you to delete");
  });
});

test("a change shows live, and the rows hold still until asked", async ({ page, cluster }) => {
  // Without the page's 30 s poll, only the stream can bring the change.
  await dropIntervals(page, 30_000);
  await page.goto("/services?namespace=shop");
  await expect(namesIn(page)).toHaveText(["shop/search", "shop/cart", "shop/web"]);
  await cluster.patch(deployments, "shop/web", { spec: { replicas: 0 } });
  await expect(rowOf(page, "shop/web")).toContainText("Down");
  await expect(namesIn(page)).toHaveText(["shop/search", "shop/cart", "shop/web"]);
  await button(page, /Sort again/).click();
  await expect(namesIn(page)).toHaveText(["shop/search", "shop/web", "shop/cart"]);

  await cluster.patch(deployments, "shop/web", { spec: { replicas: 1 } });
  await expect(rowOf(page, "shop/web")).toContainText("Healthy");
});

test("a lost connection keeps the data, says so and shows no green, then recovers", async ({ page, app }) => {
  await page.goto("/services");
  const badge = rowOf(page, "shop/cart").getByText("Healthy").first();
  const { green, grey } = await tonesOn(page, badge);

  await app.stop();
  await expect(page.getByText("Connection lost")).toBeVisible();
  await expect(badge).toHaveCSS("color", grey);

  await app.start(consoleEnv);
  await expect(page.getByText("Connection lost")).toBeHidden();
  await expect(badge).toHaveCSS("color", green);
});

test("a failing tailnet gets its own notice while the rest renders", async ({ page, cluster }) => {
  const mend = cluster.tailnets.tailnet("staging").fail({ status: 500 });
  await page.goto("/services");
  const notices = page.getByText(/^Tailnet staging:/);
  await expect(notices.first()).toBeVisible();
  await expect(rowOf(page, "shop/cart")).toContainText("Healthy");
  mend();
  await expect(notices).toHaveCount(0);
});

test("while the console cannot see Kubernetes, every page says so and shows no green", async ({ page }) => {
  // The API's tests cause the outage itself; here it would hold up every other test.
  const notice = { severity: "error", reason: "ClusterUnreadable", message: "Lost.", fix: "", tailnet: null };
  let notices = [notice];
  await page.route("**/api/trpc/overview.notices*", (route) =>
    route.fulfill({ json: { result: { data: { notices } } } }),
  );
  await page.goto("/proxy-classes");
  const ready = rowOf(page, "standard").getByText("Ready").first();
  await expect(page.getByText("The console cannot read the cluster")).toBeVisible();
  const grey = await colourOf(ready);

  notices = [];
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("The console cannot read the cluster")).toBeHidden();
  await expect(ready).not.toHaveCSS("color", grey);
});

test("a page that cannot load says why, and tries again when asked", async ({ page }) => {
  await dropIntervals(page);
  await page.route(groupsRequest, (route) => route.abort());
  await page.goto("/proxy-groups");
  await expect(page.getByText("Could not load ProxyGroups")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(rowOf(page, "edge")).toContainText("2/2 ready");
});

test("a page that cannot load also tries again by itself, and holds still meanwhile", async ({
  page,
  cluster,
}) => {
  await page.route(groupsRequest, (route) => route.abort());
  await page.goto("/proxy-groups");
  await expect(button(page, "Try again")).toBeVisible();

  const answer = Promise.withResolvers();
  const asked = Promise.withResolvers();
  await page.route(groupsRequest, async (route) => {
    asked.resolve();
    await answer.promise;
    await route.continue();
  });
  await cluster.patch(services, "qa/web", { metadata: { labels: { touched: "yes" } } });
  await asked.promise;
  await expect(button(page, "Try again")).toBeVisible();
  answer.resolve();
  await expect(rowOf(page, "edge")).toContainText("2/2 ready");
});

test("the Proxies page shows versions, drift, an absent annotation and deprecations", async ({
  page,
  cluster,
}) => {
  const stamp = (name, change) =>
    cluster.kubectl(
      "annotate",
      "--overwrite",
      "-n",
      "tailscale",
      "statefulset",
      name,
      `tailscale.com/operator-last-version${change}`,
    );
  await page.setViewportSize({ width: 1280, height: 600 });
  await page.goto("/");
  await link(page, "Deprecated annotations 1").click();
  await expect(rowOf(page, "ProxyGroup edge")).toContainText("tailscale/tailscale:");
  const deprecations = page.getByRole("region", { name: "Deprecated egress annotation" });
  await expect(deprecations).toContainText(/payroll\/mainframe.*kubectl.*tailnet-ip/);
  await expect(deprecations).toBeInViewport({ ratio: 0.9 });
  const isWhole = await link(page, "peerrelay-frankfurt").evaluate(
    ({ scrollWidth, clientWidth, clientHeight }) => scrollWidth <= clientWidth && clientHeight < 30,
  );
  expect(isWhole, "the name fits on one line").toBe(true);

  const picker = page.getByRole("combobox", { name: "Tailnet" });
  await picker.selectOption("staging");
  await expect(page.getByText("1 of 1 proxies reconciled by this version")).toBeVisible();
  await expect(deprecations).toContainText("No Service uses it.");
  await picker.selectOption("");

  await cluster.operator.stop();
  await stamp("edge", "=v0.0.1");
  await stamp("preview", "-");
  await expect(rowOf(page, "ProxyGroup edge")).toContainText(/v0\.0\.1\s*Drifted/);
  await expect(rowOf(page, "ProxyGroup preview")).toContainText("No annotation");
  await expect(page.getByText("5 of 7 proxies reconciled by this version")).toBeVisible();

  await cluster.operator.start();
  await expect(page.getByText("7 of 7 proxies reconciled by this version")).toBeVisible();
});

test("a tailnet lists orphans and others' Services, and markup stays text", async ({ page, cluster }) => {
  await page.goto("/tailnets");
  await link(page, "(default)").click();
  await expect(rowOf(page, "svc:retired")).toContainText("Orphan");
  await expect(rowOf(page, "svc:nas")).toContainText(markup);

  await cluster.create(
    haService("shop/markup", "edge", { annotations: { "tailscale.com/hostname": markup } }),
  );
  await page.goto("/services/shop/markup");
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("<b>bold</b>");
  await expect(page.getByRole("region", { name: "Events" })).toContainText("<b>bold</b>");
  await expect(page.getByRole("main").locator("img, b")).toHaveCount(0);
  await cluster.delete(services, "shop/markup");
  await expect(page.getByText("Not found")).toBeVisible();
});
