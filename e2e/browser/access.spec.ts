import { binding } from "../api/support/rbac.ts";
import { oidcClient, startIdentityProvider } from "../support/identity-provider.ts";
import { button, consoleEnv, expect, link, rowOf, test } from "./support/test.ts";

test.describe("signed out", () => {
  test.use({ user: null });

  test("a token signs in, back to the page asked for, and signing out ends it", async ({ page, cluster }) => {
    await page.goto("/services?status=Down");
    await page.getByLabel("Kubernetes token").fill("not-a-token");
    await button(page, "Sign in").click();
    await expect(page.getByRole("main").getByRole("alert")).toContainText("token");

    await page.getByLabel("Kubernetes token").fill(` ${cluster.tokenOf("admin")} `);
    await button(page, "Sign in").click();
    await expect(page).toHaveURL("/services?status=Down");
    await expect(rowOf(page, "shop/search")).toBeVisible();

    await button(page, "Sign out").click();
    await expect(page).toHaveURL("/sign-in");
    await page.goto("/proxies");
    await expect(page).toHaveURL("/sign-in?next=%2Fproxies");
  });

  test("a sign-in link signs in, and leaves its token out of history", async ({ page, cluster }) => {
    await page.goto(`/sign-in#token=${cluster.tokenOf("admin")}`);
    await expect(page.getByRole("heading", { name: "Overview" })).toBeVisible();
    expect(
      await page.evaluate(() =>
        navigation
          .entries()
          .map(({ url }) => url)
          .join(),
      ),
    ).not.toContain("token");
  });

  test("OIDC signs in with a group's rights, and a refusal is explained", async ({ page, cluster, app }) => {
    const provider = await startIdentityProvider(app.url);
    try {
      await cluster.create(binding("taildeck-viewer", { kind: "Group", name: "oidc:payroll" }, "payroll"));
      await app.restart({
        ...consoleEnv,
        OIDC_ISSUER_URL: provider.issuer,
        OIDC_CLIENT_ID: oidcClient.id,
        OIDC_CLIENT_SECRET_FILE: cluster.installation.sandbox.workspace.write("oidc", oidcClient.secret),
      });
      await page.goto("/services");
      await link(page, /^Continue with/).click();
      await expect(page.getByRole("main").getByRole("alert")).toContainText("refused the sign-in");

      provider.person = { email: "ada@example.com", email_verified: true, groups: ["payroll"] };
      await page.goto("/services");
      await link(page, /^Continue with/).click();
      await expect(rowOf(page, "payroll/ledger")).toBeVisible();
      await expect(rowOf(page, "shop/")).toHaveCount(0);
      await expect(page.getByText("ada@example.com")).toBeVisible();
    } finally {
      await provider.stop();
    }
  });
});

test("when the session ends, signing in again leads back to the draft", async ({ page, cluster, app }) => {
  await page.goto("/proxy-classes/standard/edit");
  await page.getByRole("textbox", { name: "Image", exact: true }).fill("example.com/proxy:2");
  await expect(await page.request.delete("/api/v1/session", { headers: { origin: app.url } })).toBeOK();

  await expect(page.getByText("Your session has ended")).toBeVisible();
  await page.getByLabel("Kubernetes token").fill(cluster.tokenOf("admin"));
  await button(page, "Sign in").click();
  await expect(page.getByRole("textbox", { name: "Image", exact: true })).toHaveValue("example.com/proxy:2");
});

test("an administrator ends someone's session", async ({ page, playwright, cluster, app }) => {
  const alice = await playwright.request.newContext({ baseURL: app.url });
  await expect(await alice.post("/api/v1/session", { data: { token: cluster.tokenOf("alice") } })).toBeOK();
  await page.goto("/sessions");
  await expect(page.getByText("This browser")).toBeVisible();
  await page
    .getByRole("button", { name: /^End alice's session/ })
    .first()
    .click();
  await button(page, "End all of this user's").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("row", { name: "alice" })).toHaveCount(0);
  expect((await alice.get("/api/v1/session")).status()).toBe(401);
  await alice.dispose();
});

test.describe("a read-only user", () => {
  test.use({ user: "viewer" });

  test("is told why each action is disabled, and can preview but not save", async ({ page }) => {
    await page.goto("/proxy-classes/standard");
    for (const [action, verb] of Object.entries({ Edit: "update", Delete: "delete", Duplicate: "create" })) {
      await expect(button(page, action)).toBeDisabled();
      await button(page, action).focus();
      await expect(page.getByRole("tooltip")).toContainText(`does not allow you to ${verb}`);
    }
    await expect(button(page, "Export")).toBeEnabled();

    await page.goto("/proxy-classes/standard/edit");
    await page.getByRole("textbox", { name: "Image", exact: true }).fill("example.com/proxy:2");
    await button(page, "Review changes").click();
    await expect(page.getByRole("dialog")).toContainText("does not allow you to update");
    await expect(button(page, /^Save/)).toBeDisabled();
  });
});

test.describe("a user of one namespace", () => {
  test.use({ user: "alice" });

  test("sees that namespace alone, and is told what is forbidden", async ({ page }) => {
    await page.goto("/services");
    await expect(page.getByRole("table").getByRole("link")).toHaveText([
      "shop/search",
      "shop/cart",
      "shop/web",
    ]);
    await page.goto("/services/payroll/ledger");
    await expect(page.getByText("You may not see this Service")).toBeVisible();
    await page.goto("/proxy-classes");
    await expect(page.getByText("You may not see ProxyClasses")).toBeVisible();
  });
});
