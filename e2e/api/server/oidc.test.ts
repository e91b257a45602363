import { grantLifetimeMs } from "@taildeck/api/internal/sign-in/oidc-sessions";
import { omit } from "es-toolkit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { eventually } from "../../support/eventually.ts";
import { oidcClient, startIdentityProvider } from "../../support/identity-provider.ts";
import { TestApi } from "../support/api.ts";
import { Browser } from "../support/browser.ts";
import { openStream } from "../support/stream.ts";
import { cluster, useOwnApi } from "./fixture.ts";

const api = await useOwnApi();

describe("OIDC", () => {
  const ada = { sub: "u1", email: "ada@example.com", email_verified: true, groups: ["ops"] };
  const isPage = (url) => url.origin === api.url && !url.pathname.startsWith("/api/");
  const isCallback = (url) => url.pathname.endsWith("/callback");
  const begin = () => `${api.url}/api/auth/oidc?next=${encodeURIComponent("/services?status=Down")}`;

  async function useOidc(env = {}, options = {}) {
    const provider = await startIdentityProvider(api.url, options);
    onTestFinished(provider.stop);
    const settings = {
      OIDC_ISSUER_URL: provider.issuer,
      OIDC_CLIENT_ID: oidcClient.id,
      OIDC_CLIENT_SECRET_FILE: cluster.installation.sandbox.workspace.write("oidc", `${oidcClient.secret}\n`),
      ...env,
    };
    await api.restart(settings);
    return Object.assign(provider, { person: ada, env: settings });
  }

  async function signIn() {
    const browser = new Browser();
    const { pathname, search } = await browser.follow(begin(), isPage);
    return { page: pathname + search, headers: browser.headers, client: api.as(browser.headers) };
  }

  test("is offered only when set up", async () => {
    expect(await api.as({}).session.methods.query()).toEqual({ oidc: null, trial: false });
    await useOidc({ OIDC_PROVIDER_NAME: "Okta" });
    expect(await api.as({}).session.methods.query()).toEqual({ oidc: { name: "Okta" }, trial: false });
  });

  test.each([
    ["the ID token", false],
    ["userinfo", true],
  ])("groups in %s decide access", async (_, thinIdTokens) => {
    await useOidc({}, { thinIdTokens });
    const { page, client } = await signIn();
    expect(page).toBe("/services?status=Down");
    expect(await client.session.current.query()).toMatchObject({
      username: "oidc:ada@example.com",
      groups: ["oidc:ops", "system:authenticated"],
      method: "oidc",
      can: { createProxyClasses: true },
    });
  });

  test("a public client needs no secret, and a confidential one the right one", async () => {
    await useOidc({ OIDC_CLIENT_SECRET_FILE: "" }, { publicClient: true });
    expect((await signIn()).page).toBe("/services?status=Down");
    await useOidc({ OIDC_CLIENT_SECRET_FILE: "" });
    expect((await signIn()).page).toBe("/sign-in?error=oidc-failed");
    expect(api.logs).toContain("invalid_client");
  });

  test("nobody can claim a system: name, even without prefixes", async () => {
    const provider = await useOidc({
      OIDC_USERNAME_CLAIM: "sub",
      OIDC_USERNAME_PREFIX: "-",
      OIDC_GROUPS_PREFIX: "-",
    });
    provider.person = { sub: "eve", groups: ["system:masters"] };
    expect((await (await signIn()).client.session.current.query()).can.listProxyClasses).toBe(false);
    provider.person = { sub: "system:serviceaccount:tailscale:operator" };
    expect((await signIn()).page).toBe("/sign-in?error=oidc-claims");
  });

  test("the session and its stream end with the ID token", async () => {
    (await useOidc()).idTokenSeconds = 4;
    const { client } = await signIn();
    const stream = await openStream(client);
    await eventually(() => expect(stream.endedBy).toBe("UNAUTHORIZED"));
    await expect(client.session.current.query()).rejects.toThrow("Your session has ended");
  });

  test("a callback works once, and only in the browser that began it", async () => {
    await useOidc();
    const [browser, other] = [new Browser(), new Browser()];
    const callback = await browser.follow(begin(), isCallback);
    const { headers } = browser;
    const othersState = (await other.follow(begin(), isCallback)).searchParams.get("state");
    expect((await other.follow(callback, isPage)).search).toBe("?error=oidc-expired");
    const transplanted = new URL(callback);
    transplanted.searchParams.set("state", othersState);
    expect((await other.follow(transplanted, isPage)).search).toBe("?error=oidc-failed");

    expect((await browser.follow(callback, isPage)).pathname).toBe("/services");
    const replay = await fetch(callback, { headers, redirect: "manual" });
    expect(replay.headers.get("location")).toBe(`${api.url}/sign-in?error=oidc-failed`);
    expect(api.logs).not.toContain(callback.searchParams.get("code"));
    expect(api.logs).not.toContain(oidcClient.secret);
  });

  test("a refusal and an unreachable provider lead back to the sign-in page", async () => {
    const provider = await useOidc();
    provider.person = undefined;
    expect((await signIn()).page).toBe("/sign-in?error=oidc-denied");
    await api.restart({ OIDC_ISSUER_URL: `${provider.issuer}/wrong`, OIDC_CLIENT_ID: oidcClient.id });
    expect((await signIn()).page).toBe("/sign-in?error=oidc-unreachable");
  });

  const credentialsOf = ({ headers }) => atob(headers.authorization?.replace("Basic ", "") ?? "");
  const atTokenEndpoint = (refuses) => (request) =>
    request.url === "/token" && refuses(credentialsOf(request));
  const literalBasic = atTokenEndpoint((sent) => sent !== `${oidcClient.id}:${oidcClient.secret}`);
  const postOnly = atTokenEndpoint((sent) => sent !== "");
  const signedIn = "/services?status=Down";

  test.each([
    ["does not unescape Basic credentials, as Google does not", "", literalBasic, signedIn],
    ["takes the secret only in the body", "", postOnly, signedIn],
    ["takes the secret only in the body", "client_secret_post", postOnly, signedIn],
    ["takes the secret only in the body", "client_secret_basic", postOnly, "/sign-in?error=oidc-failed"],
  ])("a provider that %s, with the method set to %j", async (_, OIDC_CLIENT_AUTH_METHOD, refuses, page) => {
    await useOidc({ OIDC_CLIENT_AUTH_METHOD }, { refuses });
    expect((await signIn()).page).toBe(page);
  });

  test("a user whose groups are withheld, or whose address is not verified, is told so", async () => {
    // Entra's userinfo endpoint refuses an access token that is meant for another API.
    const provider = await useOidc({}, { refuses: ({ url }) => url === "/me" });
    const overage = {
      _claim_names: { groups: "src1" },
      _claim_sources: { src1: { endpoint: "https://graph" } },
    };
    provider.person = { ...omit(ada, ["groups"]), ...overage };
    expect((await signIn()).page).toBe("/sign-in?error=oidc-groups");
    provider.person = { ...ada, email_verified: "false" };
    expect((await signIn()).page).toBe("/sign-in?error=oidc-unverified");
    provider.person = { ...ada, email_verified: "true" };
    expect((await signIn()).page).toBe(signedIn);
  });

  /** Returns a function that moves the clock of this process, the provider's included, to the next check. */
  function useClock() {
    const now = Date.now;
    let aheadMs = 0;
    const clock = vi.spyOn(Date, "now").mockImplementation(() => now() + aheadMs);
    onTestFinished(() => clock.mockRestore());
    return () => {
      aheadMs += grantLifetimeMs;
    };
  }

  test.each([
    ["userinfo", {}],
    ["userinfo, with thin ID tokens", { thinIdTokens: true }],
    ["its refresh token", { refreshTokens: true, refuses: ({ url }) => url === "/me" }],
  ])("a session follows its user's groups and removal through %s", async (_, options) => {
    const provider = await useOidc({}, options);
    const { client } = await signIn();
    const skipToNextCheck = useClock();
    const groups = async () => (await client.session.current.query()).groups;

    provider.person = { ...ada, groups: ["shop"] };
    skipToNextCheck();
    await eventually(async () => expect(await groups()).toEqual(["oidc:shop", "system:authenticated"]));
    provider.person = omit(ada, ["groups"]);
    skipToNextCheck();
    await eventually(async () => expect(await groups()).toEqual(["system:authenticated"]));
    provider.person = undefined;
    skipToNextCheck();
    await eventually(() => expect(groups()).rejects.toThrow("Your session has ended"));
    provider.person = ada;
    await expect(groups()).rejects.toThrow("Your session has ended");
  });

  test("two replicas never redeem one refresh token twice", async () => {
    const provider = await useOidc({}, { refreshTokens: true });
    const shared = { ...provider.env, CONSOLE_URL: api.url, DATABASE_URL: api.databaseUrl };
    const other = await new TestApi(cluster, shared).start();
    onTestFinished(() => other.stop());
    const { headers } = await signIn();
    const skipToNextCheck = useClock();
    for (const refreshes of [1, 2]) {
      skipToNextCheck();
      const replies = await Promise.all(
        [api, other, api, other].map((each) => each.rest(headers, "GET", "/session")),
      );
      expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
      await eventually(() => expect(provider.refreshes).toBe(refreshes));
    }
  });

  test("a session outlasts a provider that is down or never took its access token, but not OIDC itself", async () => {
    const provider = await useOidc({}, { refuses: ({ url }) => url === "/me" });
    const unchecked = await signIn();
    const skipToNextCheck = useClock();
    skipToNextCheck();
    expect((await api.rest(unchecked.headers, "GET", "/session")).status).toBe(200);
    provider.stop();

    const next = await useOidc();
    const { headers } = await signIn();
    next.stop();
    skipToNextCheck();
    expect((await api.rest(headers, "GET", "/session")).status).toBe(200);
    expect(api.logs).toContain("cannot check a session with the OIDC provider");
    expect((await api.rest(unchecked.headers, "GET", "/session")).status).toBe(401);
    await api.restart();
    expect((await api.rest(headers, "GET", "/session")).status).toBe(401);
  });
});
