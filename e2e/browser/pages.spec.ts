import { readFileSync } from "node:fs";
import { proxyGroups } from "@taildeck/reconcile/crds";
import { ingresses } from "@taildeck/reconcile/internal/kubernetes/resources";
import { secretMark } from "@taildeck/sandbox";
import { apiServerGroup, ingress } from "../support/builders.ts";
import { button, expect, link, test } from "./support/test.ts";

/** Maps each page to text that shows once it has loaded. */
const pages = {
  "/sign-in": "Kubernetes token",
  "/": "Needs attention",
  "/services": "shop/search",
  "/services/shop/search": "uptime over",
  "/proxies": "ProxyGroup edge",
  "/proxies/edge": "edge-1",
  "/proxy-groups": "2/2 ready",
  "/proxy-groups/edge": "shop/cart",
  "/connectors": "1/1 approved",
  "/connectors/office": "10.40.0.0/14",
  "/peer-relays": ":41641",
  "/peer-relays/frankfurt": "Advertised",
  "/recorders": "In the Pod",
  "/recorders/sessions": "https://sessions-0.",
  "/proxy-group-policies": "refuses any other",
  "/proxy-group-policies/qa/previews": "ts-ingress-qa",
  "/tailnets": "staging",
  "/tailnets/(default)": "svc:retired",
  "/dns": "No DNSConfig",
  "/proxy-classes": "standard",
  "/proxy-classes/standard": "tier: standard",
  "/proxy-classes/standard?tab=revisions&revision=1": "tier: standard",
  "/proxy-classes/standard/edit": "Pods restart",
  "/new-proxy-class": "Unprivileged",
  "/new-proxy-class?template=metrics&view=yaml": "Pods restart",
  "/audit": "Succeeded",
  "/sessions": "This browser",
};

const axeSource = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

// Markup is the same in both themes, so only the rules about colour need a second run.
const axeOptions = {
  light: {},
  dark: { runOnly: ["cat.color"], rules: { "color-contrast-enhanced": { enabled: false } } },
};

/** Runs in the page, so that axe's long list of passed checks is not sent to the test. */
async function seriousViolations(options) {
  const { violations, passes } = await axe.run({ ...options, resultTypes: ["violations"] });
  if (!passes.some(({ id }) => id === "color-contrast")) throw new Error("axe checked no contrast");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

async function expectAccessibleInBothThemes(page) {
  await page.evaluate(`${axeSource};0`);
  for (const [colorScheme, options] of Object.entries(axeOptions)) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    expect
      .soft(await page.evaluate(seriousViolations, options), `${page.url()} in ${colorScheme}`)
      .toEqual([]);
  }
}

test("every page is accessible in both themes, fits a phone and holds no secret", async ({
  page,
  cluster,
}) => {
  test.slow();
  const template = "go-template={{range .items}}{{range .data}}{{base64decode .}}{{end}}{{end}}";
  expect(await cluster.kubectl("get", "secrets", "-n", "tailscale", "-o", template)).toContain(secretMark);

  for (const [path, text] of Object.entries(pages)) {
    await page.setViewportSize({ width: 1440, height: 900 });
    await page.goto(path);
    await expect(page.getByRole("main")).toContainText(text);
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    await expectAccessibleInBothThemes(page);
    expect(await page.content()).not.toContain(secretMark);

    await page.setViewportSize({ width: 375, height: 700 });
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `width of ${path}`)
      .toBe(375);
  }
});

test("the review and the search are accessible in both themes", async ({ page }) => {
  await page.goto("/proxy-classes/standard/edit");
  await page.getByRole("textbox", { name: "Priority class", exact: true }).fill("absent");
  await page.getByRole("textbox", { name: "Pod labels 1: Value" }).fill("gold");
  await button(page, "Review changes").click();
  await expect(page.getByRole("dialog")).toContainText("Restarts 1 Pod");
  await expectAccessibleInBothThemes(page);

  await page.keyboard.press("Escape");
  await expect(button(page, "Review changes")).toBeFocused();
  await page.keyboard.press("/");
  await expect(page.getByRole("option", { name: /shop\/search/ })).toBeVisible();
  await expectAccessibleInBothThemes(page);
});

test("the keyboard searches, navigates and gets its focus back", async ({ page }) => {
  await page.goto("/");
  await button(page, "Sign out").focus();
  await page.keyboard.press("Shift+?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Sign out")).toBeFocused();

  await page.keyboard.type("gc");
  await expect(page).toHaveURL("/proxy-classes");

  await page.keyboard.press("/");
  await page.getByRole("combobox", { name: "Search" }).pressSequentially("ledger");
  await expect(page.getByRole("option", { selected: true })).toContainText("payroll/ledger");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/services/payroll/ledger");

  await page.keyboard.press("/");
  await page.getByRole("combobox", { name: "Search" }).fill("qa/previews");
  await page.getByRole("option", { name: /^qa\/previews/ }).click();
  await expect(page).toHaveURL("/proxy-group-policies/qa/previews");

  // Enter comes before the answer, while the worst Service is still the first option.
  await page.keyboard.press("/");
  await expect(page.getByRole("option", { selected: true })).toContainText("shop/search");
  const entered = Promise.withResolvers();
  await page.route("**/api/trpc/search.find*", (route) => entered.promise.then(() => route.continue()));
  await page.keyboard.insertText("svc:shop-cart");
  await page.keyboard.press("Enter");
  entered.resolve();
  await expect(page).toHaveURL("/services/shop/cart");
});

test("a chosen theme is remembered, and applied before any bundle loads", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("radio", { name: "Dark" }).click();
  await page.route("**/_next/static/**/*.js", (route) => route.abort());
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("each page comes with a fresh nonce and the security headers", async ({ request }) => {
  const [first, second] = [(await request.get("/")).headers(), (await request.get("/")).headers()];
  expect(first["content-security-policy"]).toMatch(
    /script-src 'nonce-[^']+' 'strict-dynamic';.*frame-ancestors 'none'/,
  );
  expect(first["content-security-policy"]).not.toBe(second["content-security-policy"]);
  expect(first).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "same-origin" });
});

test("the API's reads and writes never reach Next, and carry the security headers", async ({ request }) => {
  for (const method of ["GET", "POST"]) {
    const headers = (await request.fetch("/api/v1/no-such-route", { method })).headers();
    expect(headers.vary).toBeUndefined();
    expect(headers).toMatchObject({ "content-type": "application/json", "x-frame-options": "DENY" });
  }
});

test("an API server proxy's page shows its path and how to connect", async ({ page, cluster }) => {
  await cluster.create(apiServerGroup("kube"));
  await page.goto("/proxy-groups/kube");
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("serve the Kubernetes API");
  await expect(page.getByRole("figure", { name: "Tailscale Service svc:kube" })).toContainText("Healthy");
  await expect(
    page.getByText(`tailscale configure kubeconfig https://kube.${cluster.tailnet.dnsSuffix}`),
  ).toBeVisible();
  await cluster.delete(proxyGroups, "kube");
  await cluster.gone(proxyGroups, "kube");
});

test("an Ingress and a Service with one name each have their own page", async ({ page, cluster }) => {
  await cluster.create(ingress("shop/web"));
  await page.goto("/services?kind=Ingress");
  await link(page, /^shop\/ ?web$/).click();
  await expect(page).toHaveURL("/services/shop/web?kind=Ingress");
  const typeTag = page.getByRole("heading", { name: "shop/web" }).locator("+ span");
  await expect(typeTag).toHaveText("Ingress");

  await page.goto("/services/shop/web");
  await expect(typeTag).toHaveText("HA Service");
  await cluster.delete(ingresses, "shop/web");
  await cluster.gone(ingresses, "shop/web");
});
